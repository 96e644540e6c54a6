#!/bin/sh
# Builds the broker and runs it, by hand.
set -e
root=$(dirname "$0")
cmake -S "$root" -B "$root/build" -DCMAKE_TOOLCHAIN_FILE="$VCPKG_ROOT/scripts/buildsystems/vcpkg.cmake"
cmake --build "$root/build"
exec "$root/build/kafka" "$@"
