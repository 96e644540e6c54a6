#!/usr/bin/env bash
# Kafka answers as the reference broker does, in at least REQUESTS (20000) requests of fresh walks. WALKS narrows them.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"

sent=0
while [ "$sent" -lt "${REQUESTS:-20000}" ]; do
  # The walks are long, since each costs a start of Kafka.
  "$bin/brokerlab" explore --all --keep-going --case "${WALKS:-walk-*}" --steps 600 --seconds 300 --settle \
    --command "$root/scripts/kafka server" --port "$(free_port)" --log-dir "$scratch/logs" | tee "$scratch/output"
  if grep -q 'set aside.*the reference' "$scratch/output"; then fail "the reference could not play a walk"; fi
  sent=$((sent + $(awk '/^✓.* requests$/ { sum += $(NF - 1) } END { print sum + 0 }' "$scratch/output")))
done
echo "ok: Kafka and the reference agree on $sent requests"
