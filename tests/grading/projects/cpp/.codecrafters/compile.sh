#!/bin/sh
# As in CodeCrafters' own projects, the toolchain file is named whether or not vcpkg is there, and nothing is quoted.
# shellcheck disable=SC2086
set -e
cmake -S . -B build -DCMAKE_TOOLCHAIN_FILE=$VCPKG_ROOT/scripts/buildsystems/vcpkg.cmake
cmake --build build
