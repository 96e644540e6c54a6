#!/usr/bin/env bash
# A fresh recording of Kafka gives the committed fixtures. STAGES="a b" checks only those.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"

selection=()
for slug in ${STAGES:-}; do selection+=(--stage "$slug"); done
"$bin/brokerlab" record --check --course "$root" "${selection[@]}"
