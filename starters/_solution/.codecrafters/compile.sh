#!/bin/sh
# Builds the broker. The tester runs this once in the project's root, before the first stage.
set -e
[ -f build/CMakeCache.txt ] || cmake -B build -DCMAKE_BUILD_TYPE=Debug -DBROKERLAB_UNITY=OFF
cmake --build build --parallel "$(getconf _NPROCESSORS_ONLN)"
