#!/usr/bin/env bash
# The reference broker and the Python broker each pass MINUTES (30) of `explore`, at once, while every core is busy.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"

keep_cores_busy
explore() {
  "$bin/brokerlab" explore --all --keep-going --seconds $((60 * ${MINUTES:-30})) --command "$2" \
    --port "$(free_port)" --log-dir "$scratch/$1" >"$scratch/$1.txt" 2>&1
}
explore reference "$bin/brokerlab-broker" &
reference=$!
status=0
explore python "python3 -S $root/tests/python_broker/app/main.py" || status=$?
wait "$reference" || status=$?
cat "$scratch/reference.txt" "$scratch/python.txt"
expect_equal "the exit code" 0 "$status"
expect_equal "walks that the reference could not play" 0 "$(cat "$scratch"/*.txt | grep -c 'set aside.*the reference')"
