#!/usr/bin/env bash
# The site, the HTML report and the class page in headless Chromium. Usage: browser.sh [DIRECTORY_FOR_SCREENSHOTS]
# $CHROMIUM names a browser other than the `chromium` on the PATH.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"

[ -n "${CHROMIUM:-}" ] || need_command chromium chromium
need_command npm npm
modules=$cache/playwright-1.64.1
[ -d "$modules/node_modules/playwright-core" ] || npm install --silent --prefix "$modules" playwright-core@1.64.1

port=$(free_port)
# failing_report NAME ARGUMENT...: prints what the terminal would show.
failing_report() {
  local status=0
  "$bin/brokerlab" test "$scratch" --course "$root" --port "$port" --log-dir "$scratch/logs" \
    --html "$scratch/$1.html" "${@:2}" || status=$?
  [ "$status" -eq 1 ] || fail "the test for $1.html ended with $status, not 1"
}

"$bin/brokerlab" site "$scratch/site" --course "$root"
failing_report report --through produce-append \
  --command "$(printf %q "$bin/brokerlab-broker") --stage produce-topics" >/dev/null
terminal=$(failing_report hostile --stage describe-unknown-topic --case echoes-the-name \
  --command "python3 $(printf %q "$root/tests/conformance/browser/hostile_broker.py") $port")
expect_contains "escape codes are spelled out in the terminal" '\x1b[2J' "$terminal"
[[ $terminal != *$'\e'* ]] || fail "an escape code reached the terminal"

"$bin/brokerlab" list --json | python3 "$root/tests/conformance/browser/large_class.py" "$scratch/shard" "$scratch/report.html"
expect_contains "the class has rows in doubt" "3 rows need your attention" \
  "$("$bin/brokerlab" grade --merge "$scratch/shard" --roster "$scratch/shard/roster.csv" --output "$scratch/grades" || true)"

NODE_PATH=$modules/node_modules node "$root/tests/conformance/browser/pages.cjs" \
  "${CHROMIUM:-$(command -v chromium)}" "$scratch" "$@"
