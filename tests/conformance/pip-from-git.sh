#!/usr/bin/env bash
# `pip install git+URL` builds both programs, and they run the whole course with the checkout gone. It takes minutes.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"
need_build_packages
need_packages git python3-venv file

cd "$scratch"
git clone --quiet --depth 1 "file://$root" clone
python3 -m venv venv
venv/bin/pip install --quiet --disable-pip-version-check --no-cache-dir "git+file://$scratch/clone"
rm -rf clone

for program in brokerlab brokerlab-broker; do
  expect_contains "$program starts no Python" ELF "$(file "venv/bin/$program")"
done
expect_equal "the version that pip knows" "$(venv/bin/brokerlab --version)" "$(venv/bin/pip list --format freeze 2>/dev/null | sed -n 's/^brokerlab==/brokerlab /p')"
[ -s venv/share/doc/brokerlab/docs/installing.md ] || fail "the manual was not installed"
expect_course_passes "pip's build" "$scratch/venv/bin"
