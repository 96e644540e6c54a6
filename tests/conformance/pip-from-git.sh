#!/usr/bin/env bash
# `pip install git+URL` and `uv tool install git+URL` each build both programs, which run the whole course with the
# checkout gone. Each takes minutes.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"
need_build_packages
need_packages git python3-venv file

# A new repository, because the checkout may be shallow. pip asks for a partial clone, and git 2.39 starts processes
# without end when it makes one from a shallow repository.
cd "$scratch"
git init --quiet origin
git -C "$root" archive HEAD | tar -x -C origin
git -C origin add --all --force
git -C origin -c user.name=brokerlab -c user.email= -c commit.gpgsign=false commit --quiet --message brokerlab

python3 -m venv venv
venv/bin/pip install --quiet --disable-pip-version-check --no-cache-dir "git+file://$scratch/origin" uv
UV_TOOL_DIR=$PWD/uv UV_TOOL_BIN_DIR=$PWD/links venv/bin/uv tool install --quiet --no-cache "git+file://$scratch/origin"
rm -rf origin

for program in {venv/bin,links}/{brokerlab,brokerlab-broker}; do
  expect_contains "$program starts no Python" ELF "$(file --dereference "$program")"
done
known=$(venv/bin/pip list --format freeze 2>/dev/null | sed -n 's/^brokerlab==/brokerlab /p')
expect_equal "the version that pip knows" "$(venv/bin/brokerlab --version)" "$known"
[ -s venv/share/doc/brokerlab/docs/installing.md ] || fail "the manual was not installed"
expect_course_passes "pip's build" "$scratch/venv/bin"
expect_course_passes "uv's build" "$scratch/links"
