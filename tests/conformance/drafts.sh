#!/usr/bin/env bash
# What `record --from-capture` drafts from real clients' captures is recorded from Kafka without an edit. Then Kafka
# passes it on another seed, and so does the reference broker. CAPTURES names other files.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"

course=$scratch/course
mkdir -p "$course"
printf '%s\n' 'extends: brokerlab' 'extensions: [{slug: drafts, name: Drafts}]' stages: >"$course/course-definition.yml"
captures=("$root"/tests/captures/{kcat-*,java-*,port-*,compressed.*,mid-connection.*})
[ -z "${CAPTURES:-}" ] || read -ra captures <<<"$CAPTURES"
for capture in "${captures[@]}"; do
  slug=$(basename "${capture%.*}")
  mkdir -p "$course/stages/$slug"
  "$bin/brokerlab" record --from-capture "$capture" >"$course/stages/$slug/cases.yml"
  echo "  - {slug: $slug, name: $slug, primary_extension_slug: drafts}" >>"$course/course-definition.yml"
done
"$bin/brokerlab" record --course "$course"

# passes WHO TEST_OPTION...
passes() {
  local output
  output=$("$bin/brokerlab" test "$root" --course "$course" --extension drafts --keep-going --seed $((RANDOM + 1)) \
    --port "$(free_port)" --log-dir "$scratch/logs" "${@:2}" 2>&1) || fail "$1: $output"
  expect_contains "$1 passes the drafts" "stages: ${#captures[@]} passed, 0 failed" "$output"
}
passes "the reference broker" --command "$bin/brokerlab-broker"
passes Kafka --settle --command "scripts/kafka server"
