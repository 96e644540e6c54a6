#!/bin/sh
# Builds the broker. The tester runs this once, before the first launch.
set -e
cd "$(dirname "$0")/.."
find src -name '*.java' -exec javac -d build {} +
