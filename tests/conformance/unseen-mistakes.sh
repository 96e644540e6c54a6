#!/usr/bin/env bash
# The course and a minute of `explore` catch 19 in 20 of each set of mistakes in tests/mistakes/unseen/.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"

for set in "$root"/tests/mistakes/unseen/*.json; do
  BROKERLAB_BIN=$bin python3 -B "$root/tests/mistakes/unseen.py" "$set"
done
