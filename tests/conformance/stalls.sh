#!/usr/bin/env bash
# The reference broker passes RUNS runs (200) of the stages that depend on time, though each is paused once for 1 to 2 s.
# JOBS (8) run at once. SEED (1) picks the pauses, and arguments name other stages. Linux only, as --isolate is.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"

python3 "$root/tests/conformance/stalls.py" "$bin" "$scratch" "${RUNS:-200}" "${JOBS:-8}" "${SEED:-1}" "$@"
