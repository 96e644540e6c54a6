#!/bin/sh
# Builds the broker. The tester runs this once in the project's root, before the first launch.
set -e
cmake -B build -DCMAKE_BUILD_TYPE=RelWithDebInfo
cmake --build build
