#!/usr/bin/env bash
# A broker that was written from the lessons alone serves kcat, started as list-offsets' "Try it" says.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"
need_packages kcat
need_command python3 python3

broker=(python3 -B "$root/tests/python_broker/app/main.py")
"$bin/brokerlab" test "$scratch" --stage list-offsets --port "$(free_port)" --log-dir "$scratch/logs" \
  --command "$(printf '%q ' "${broker[@]}")"

port=$(free_port)
address=127.0.0.1:$port
printf '%s\n' node.id=1 {,advertised.}"listeners=PLAINTEXT://$address" "log.dirs=$scratch/logs" \
  >"$scratch/server.properties"
start_server "${broker[@]}" "$scratch/server.properties"
client() { timeout 60 kcat -b "$address" "$@"; }

listing=$(client -L)
expect_contains "the broker is listed" "broker 1 at $address (controller)" "$listing"
topic=$(sed -n 's/^ *topic "\(.*\)" with 4 partitions.*/\1/p' <<<"$listing")
[ -n "$topic" ] || fail "the stage's topic of four partitions is not in '$listing'"

seq 1000 | client -P -t "$topic" -p 0
expect_equal "every record comes back, in order" "$(seq 1000)" "$(client -C -t "$topic" -p 0 -o beginning -e -q)"
expect_equal "an offset counts back from the end" $'999\n1000' "$(client -C -t "$topic" -p 0 -o -2 -e -q)"
expect_equal "seeded records are served" $'0\n1' "$(client -C -t "$topic" -p 1 -o beginning -e -q -f '%o\n')"
