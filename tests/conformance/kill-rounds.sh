#!/usr/bin/env bash
# 200 kills at random moments under idempotent load lose no record, and store none twice. SEED repeats a run's choices.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"

seed=${SEED:-$RANDOM}
python3 -B "$root/tests/log/kill_rounds.py" "$bin/brokerlab-broker" 200 "$seed" || fail "with SEED=$seed"
