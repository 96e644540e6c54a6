#!/bin/sh
# Builds the broker. The tester runs this once, before the first launch.
set -e
cd "$(dirname "$0")/.."
python3 -m compileall -q app
