#!/usr/bin/env bash
# Each starter builds outside the checkout, fails bind-port, and passes it once its marked block is uncommented.
# Usage: starters.sh [LANGUAGE]...
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"

first_stage() {
  "$bin/brokerlab" test "$1" --stage bind-port --port "$(free_port)" --log-dir "$scratch/logs" 2>&1
}

[ $# -gt 0 ] || set -- c cpp go java javascript python rust
for language; do
  case $language in
    c | cpp) for tool in g++ make cmake; do need_command "$tool" "$tool"; done ;;
    go) need_command go golang-go ;;
    java) need_command javac default-jdk-headless ;;
    javascript) need_command node nodejs ;;
    python) need_command python3 python3 ;;
    rust) need_command cargo cargo ;;
  esac
  project=$scratch/$language
  cp -R "$root/starters/$language" "$project"

  status=0
  output=$(first_stage "$project") || status=$?
  expect_equal "$language fails as it comes" 1 "$status"
  expect_contains "$language builds and starts" "Clients will look for this broker" "$output"

  source_file=$(grep -rlI '>>> bind-port' "$project")
  sed -E -i.orig '/>>> bind-port/,/<<< to here/{/>>>|<<</!s@(//|#) @@;}' "$source_file"
  output=$(first_stage "$project") || fail "$language, uncommented: $output"
  echo "ok: $language passes when uncommented"
done
