#!/usr/bin/env bash
# Kafka answers as the reference broker does, in at least REQUESTS (20000) requests of fresh walks.
# WALKS="walk-topics walk-queues" narrows them.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"

sent=0
while [ "$sent" -lt "${REQUESTS:-20000}" ]; do
  for walk in ${WALKS:-$("$bin/brokerlab" explore --all --print | sed -n 's/^  - name: //p')}; do
    # One walk at a time, so that each kind has its turn. They are long, since each costs a start of Kafka.
    "$bin/brokerlab" explore --all --case "$walk" --steps 600 --seconds 1 --settle \
      --command "$root/scripts/kafka server" --port "$(free_port)" --log-dir "$scratch/logs" | tee "$scratch/output"
    if grep -q 'set aside.*the reference' "$scratch/output"; then fail "the reference could not play a walk"; fi
    sent=$((sent + $(awk '/^✓.* requests$/ { print $(NF - 1) }' "$scratch/output")))
  done
done
echo "ok: Kafka and the reference agree on $sent requests"
