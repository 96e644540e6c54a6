#!/usr/bin/env bash
# Kafka keeps every promise in every storm, RUNS (20) times each, on fresh seeds.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"

"$bin/brokerlab" test --stage produce-append --extension pressure --keep-going --repeat "${RUNS:-20}" \
  --settle --command "$root/scripts/kafka server" --port "$(free_port)" --log-dir "$scratch/logs"
