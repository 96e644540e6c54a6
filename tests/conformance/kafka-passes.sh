#!/usr/bin/env bash
# Real Kafka passes every stage that is not synthetic, on seeds that were not recorded. STAGES and SEEDS narrow it.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"

real_stages() {
  "$bin/brokerlab" list --json |
    python3 -c 'import json, sys; print(*(stage["slug"] for stage in json.load(sys.stdin) if not stage["synthetic"]))'
}

selection=()
for slug in ${STAGES:-$(real_stages)}; do selection+=(--stage "$slug"); done
for seed in ${SEEDS:-$((RANDOM + 1)) $((RANDOM + 1)) $((RANDOM + 1))}; do
  echo "seed $seed"
  "$bin/brokerlab" test "$root" "${selection[@]}" --keep-going --seed "$seed" --settle \
    --command "scripts/kafka server" --port "$(free_port)" --log-dir "$scratch/logs"
done
