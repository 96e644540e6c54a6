#!/usr/bin/env bash
# kcat lists, produces and consumes, on a directory that the broker formats itself.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"
need_packages kcat

start_broker "$scratch/logs" num.partitions=2
client() { timeout 60 kcat -b "$address" "$@"; }

expect_contains "the broker is listed" "broker 1 at $address (controller)" "$(client -L)"
seq 1000 | client -P -t orders -p 1
expect_contains "producing creates the topic" 'topic "orders" with 2 partitions' "$(client -L)"
expect_equal "every record comes back, in order" "$(seq 1000)" "$(client -C -t orders -p 1 -o beginning -e -q)"
expect_equal "an offset counts back from the end" $'999\n1000' "$(client -C -t orders -p 1 -o -2 -e -q)"
expect_equal "the other partition is empty" "" "$(client -C -t orders -p 0 -o beginning -e -q)"

sleep 0.01
echo key:value | client -P -t orders -p 1 -K: -H colour=red
expect_equal "key, value and header survive" "1000 key value colour=red" \
  "$(client -C -t orders -p 1 -o -1 -e -q -f '%o %k %s %h')"
written=$(client -C -t orders -p 1 -o -1 -e -q -f %T)
expect_equal "a time finds its record" "orders [1] offset 1000" "$(client -Q -t "orders:1:$written")"
expect_contains "an illegal name is refused" "Invalid topic" "$(client -L -t ../x)"
