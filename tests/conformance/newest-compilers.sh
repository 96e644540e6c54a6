#!/usr/bin/env bash
# Everything, tests too, builds without a warning on the newest compilers and libraries that conda-forge has, and the
# programs then pass the whole course. Usage: newest-compilers.sh [g++] [clang++]
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"
command -v micromamba >/dev/null || fail "this needs micromamba"
need_packages libmd4c-dev

prefix=$cache/newest
conda() { micromamba "$@" --yes --quiet --prefix "$prefix" --channel conda-forge; }
newest() { echo "$1=$(micromamba search --channel conda-forge "$1" 2>&1 | awk '$1 == "Version" { print $2; exit }')"; }

wanted=()
for package in gxx_linux-64 clangxx cmake libboost-devel spdlog yaml-cpp cli11; do wanted+=("$(newest "$package")"); done
rm -rf "$prefix"
conda create "${wanted[@]}" ninja pkg-config nlohmann_json libarchive libpcap re2 pugixml isa-l snappy zlib lz4-c zstd \
  gtest gmock rapidcheck
# The package of spdlog may hold fmt back a release.
wanted+=("$(newest fmt)")
conda install --no-deps "${wanted[-1]}"
echo "${wanted[*]}"

# conda-forge has no md4c. The system's is copied in, so that no other header of the system's comes into view.
cp /usr/include/md4c.h "$prefix/include"
cp -P "/usr/lib/$(gcc -dumpmachine)"/libmd4c.so* "$prefix/lib"
printf '%s\n' "Name: md4c" "Description: md4c" "Version: 0" "Libs: -L$prefix/lib -lmd4c" >"$prefix/lib/pkgconfig/md4c.pc"

[ $# -gt 0 ] || set -- g++ clang++
for compiler; do
  build=$cache/newest-build-$compiler
  PATH=$prefix/bin:$PATH cmake -S "$root" -B "$build" --fresh -G Ninja --log-level=WARNING -Werror=author \
    -DCMAKE_CXX_COMPILER="$prefix/bin/x86_64-conda-linux-gnu-$compiler" -DCMAKE_PREFIX_PATH="$prefix" \
    -DCMAKE_COMPILE_WARNING_AS_ERROR=ON -DBROKERLAB_TESTS=ON
  "$prefix/bin/cmake" --build "$build" --parallel "$(nproc)" --target all bench-load -- -k 0 --quiet
  echo "ok: $compiler builds it without a warning"
  expect_course_passes "$compiler's build" "$build/bin"
done
