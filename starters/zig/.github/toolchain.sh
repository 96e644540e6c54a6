#!/bin/sh
# The workflow runs this before the tests, because GitHub's runners have no Zig.
# Zig's makers publish their compiler as the Python package ziglang.
set -e
python3 -m pip install --quiet --target "$RUNNER_TEMP/zig" ziglang==0.17.1
echo "$RUNNER_TEMP/zig/ziglang" >>"$GITHUB_PATH"
