#!/usr/bin/env bash
# The reference broker at each stage passes that stage and every one before it. CI climbs only the rungs.
# STAGES="a b" checks just those.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"

for slug in ${STAGES:-$(stage_slugs True)}; do
  output=$("$bin/brokerlab" test --through "$slug" --command "$bin/brokerlab-broker --stage $slug" \
    --port "$(free_port)" --log-dir "$scratch/logs" 2>&1) || fail "the broker at $slug: $output"
  echo "ok: the broker at $slug passes every stage so far"
done
