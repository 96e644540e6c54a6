#!/bin/sh
# Builds the broker. The tester runs this once, before the first stage.
set -e
cd "$(dirname "$0")/.."
[ -f build/CMakeCache.txt ] || cmake -B build -DCMAKE_BUILD_TYPE=Debug -DBROKERLAB_UNITY=OFF
cmake --build build --parallel "$(getconf _NPROCESSORS_ONLN)"
