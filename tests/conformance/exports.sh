#!/usr/bin/env bash
# Every export compiles and links outside the checkout, with warnings as errors, and passes its own stage. One of each
# extension passes all up to its stage, and fails the next. STAGES="a b" checks just those, JOBS at a time.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"

sample=" api-versions describe-topic produce-append fetch-offsets older-versions create-topics share-acquire segments \
session-open classic-groups rebootstrap-identity crash-recovery "
read -ra course <<<"$(stage_slugs 'not stage["hardening"]')"
read -ra slugs <<<"${STAGES:-${course[*]}}"
jobs=${JOBS:-$(getconf _NPROCESSORS_ONLN)}
options=(-DCMAKE_BUILD_TYPE=Unoptimised -DCMAKE_COMPILE_WARNING_AS_ERROR=ON)
if command -v mold >/dev/null; then options+=(-DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=mold); fi

stage_after() { printf '%s\n' "${course[@]}" | grep -x -A1 "$1" | tail -n 1; }

# test_project PROJECT OPTION...
test_project() { "$bin/brokerlab" test "$@" --port "$(free_port)" --log-dir "$1.logs" 2>&1; }

# build_cheaply SLUG PROJECT: the whole broker is one unit, and the libraries' headers are compiled once for all exports.
# A learner builds file by file, and a unit hides a missing include, so each file that has changed is compiled alone too.
build_cheaply() {
  local fresh=$2.fresh
  rm -rf "$fresh"
  "$bin/brokerlab" solution "$1" --course "$root" --export "$fresh" >/dev/null
  mv "$fresh"/reference_broker/{main,program}.cpp
  touch "$fresh/reference_broker/main.cpp"
  echo : >"$fresh/.codecrafters/compile.sh"
  cat >>"$fresh/reference_broker/CMakeLists.txt" <<'CMAKE'
target_precompile_headers(broker PRIVATE <boost/asio/ip/tcp.hpp> <boost/asio/signal_set.hpp>
  <boost/asio/steady_timer.hpp> <spdlog/spdlog.h> <fmt/ranges.h> <filesystem> <fstream> <random> <ranges>)
include(changed.cmake)
add_library(alone OBJECT main.cpp ${changed})
target_link_libraries(alone PRIVATE broker_libraries)
set(BROKERLAB_UNITY OFF)
brokerlab_compile_quickly(alone <spdlog/spdlog.h>)
CMAKE
  # A file that has not changed keeps its time.
  mkdir -p "$2"
  (cd "$2" && find . -path ./build -prune -o -type f -print) | while read -r file; do
    if cmp -s "$2/$file" "$fresh/$file"; then rm "$fresh/$file"; else rm "$2/$file"; fi
  done
  echo "set(changed $(cd "$fresh/reference_broker" && find . -name '*.cpp'))" >"$fresh/reference_broker/changed.cmake"
  cp -R "$fresh/." "$2"
  cmake -S "$2" -B "$2/build" "${options[@]}" && cmake --build "$2/build"
}

# check_export SLUG PROJECT
check_export() {
  local output next
  output=$(build_cheaply "$1" "$2" 2>&1) || fail "the export of $1 does not build: $output"
  output=$(test_project "$2" --stage "$1") || fail "the export of $1 fails its stage: $output"
  echo "ok: the export of $1 builds, and passes its stage"
  [[ $sample == *" $1 "* ]] || return 0
  next=$(stage_after "$1")
  expect_contains "the export of $1 passes up to it, and fails $next" "✗ $next" "$(test_project "$2" --through "$next")"
}

workers=()
for ((job = 0; job < jobs; job++)); do
  for ((at = job; at < ${#slugs[@]}; at += jobs)); do
    (check_export "${slugs[at]}" "$scratch/export-$job") || echo "${slugs[at]}" >>"$scratch/failed"
  done &
  workers+=($!)
done
wait "${workers[@]}"
expect_equal "exports that failed" "" "$(cat "$scratch/failed" 2>/dev/null)"

"$bin/brokerlab" solution "${slugs[0]}" --course "$root" --export "$scratch/untouched" >/dev/null
output=$(test_project "$scratch/untouched" --through "${slugs[0]}") || fail "the export of ${slugs[0]}: $output"
echo "ok: the export of ${slugs[0]} builds by its own script, file by file"
