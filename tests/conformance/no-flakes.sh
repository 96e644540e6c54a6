#!/usr/bin/env bash
# The reference broker passes the whole course RUNS times (50), each with a fresh seed, while every core is busy.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"

runs=${RUNS:-50}
keep_cores_busy
failures=0
for run in $(seq "$runs"); do
  if ! "$bin/brokerlab" test --all --keep-going --jobs "${JOBS:-4}" --command "$bin/brokerlab-broker" >"$scratch/output"; then
    failures=$((failures + 1))
    grep -v '^✓' "$scratch/output"
  fi
  echo "run $run: $(tail -n 1 "$scratch/output")"
done
expect_equal "runs of $runs that failed" 0 "$failures"
