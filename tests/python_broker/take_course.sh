#!/usr/bin/env bash
# Tests this broker through the whole course, and writes nothing into the checkout. Usage: take_course.sh [PYTHON]
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/../conformance/lib.sh"

"$bin/brokerlab" test "$scratch" --all --port "$(free_port)" --log-dir "$scratch/logs" \
  --command "$(printf '%q ' "${1:-python3}" -B "$root/tests/python_broker/app/main.py")"
