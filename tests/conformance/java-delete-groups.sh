#!/usr/bin/env bash
# Java's Admin client gets the same results from the five groups' script as `brokerlab groups delete` does.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"

cp "$root/tests/faults/five-groups.yml" "$scratch/faults.yml"
write_properties "$scratch/data"
start_server "$bin/brokerlab-broker" "$scratch/server.properties" --faults "$scratch/faults.yml"
kafka_java "$root/tests/faults/DeleteFiveGroups.java" "$address"

# It had to work for them: the log shows each error that the script gave.
errors=$(grep '"api":"DeleteGroups"' "$scratch/requests.jsonl" | grep -o '"error_code":[0-9]*,"group":"[a-z]*"' |
  tr -d '"' | sort | xargs)
expect_equal "the errors on the way" \
  "error_code:14,group:loading error_code:16,group:moved error_code:30,group:denied" "$errors"
