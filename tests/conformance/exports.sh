#!/usr/bin/env bash
# An export of one stage of each extension builds outside the checkout, passes up to that stage, and fails the next.
# STAGES="a b" checks others. With ccache installed, the exports share what they have in common.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"

next_that_adds_code() {
  "$bin/brokerlab" list --json | python3 -c '
import json, sys
slugs = [stage["slug"] for stage in json.load(sys.stdin) if not stage["hardening"]]
print(slugs[slugs.index(sys.argv[1]) + 1])' "$1"
}

if command -v ccache >/dev/null; then export CMAKE_CXX_COMPILER_LAUNCHER=ccache; fi
project=$scratch/export
for slug in ${STAGES:-api-versions describe-topic produce-append fetch-offsets older-versions create-topics share-acquire \
  segments session-open classic-groups rebootstrap-identity crash-recovery}; do
  rm -rf "$project"
  "$bin/brokerlab" solution "$slug" --export "$project" >/dev/null
  next=$(next_that_adds_code "$slug")
  output=$("$bin/brokerlab" test "$project" --through "$next" --port "$(free_port)" --log-dir "$scratch/logs" 2>&1) || true
  expect_contains "the export of $slug passes up to it, and fails $next" "✗ $next" "$output"
done
