#!/bin/sh
# Builds the broker. The tester runs this once, before the first launch.
set -e
cd "$(dirname "$0")/.."
cmake -B build -DCMAKE_BUILD_TYPE=RelWithDebInfo
cmake --build build
