#!/usr/bin/env bash
# A release's programs need nothing of the machine: they pass the whole course and grade where none of our libraries is
# installed, on ARM64 under qemu-user, and after pip or uv has installed them. For macOS it can only read the files.
# It makes a release first, which takes long; BROKERLAB_RELEASE names a finished one to use instead. It needs root.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"
[ "$EUID" -eq 0 ] || fail "this needs root, to set up a bare Debian"
need_packages file llvm qemu-user-static debootstrap bubblewrap python3-venv

release=$(realpath "${BROKERLAB_RELEASE:-$scratch/release}")
[ -n "${BROKERLAB_RELEASE:-}" ] || "$root/scripts/release" "$release"
cd "$scratch"

expect_equal "checksums of three archives, three wheels and the notices" 7 \
  "$(cd "$release" && sha256sum --check SHA256SUMS | grep -c ': OK$')"
for library in {fmtlib,spdlog,libisal,zlib,lz4,libzstd,snappy,re2,yaml-cpp,pugixml,md4c,libpcap,libboost,libcli11,nlohmann,mimalloc,musl}; do
  grep -A1 '^====' "$release/NOTICES.txt" | grep "^$library" >/dev/null || fail "there is no notice for $library"
done

# The wheel that pip picks for such a machine has the archive's very programs, and the notices.
python3 -m venv tools
for pair in Linux-x86_64:manylinux2014_x86_64 Linux-x86_64:musllinux_1_1_x86_64 Linux-aarch64:manylinux_2_17_aarch64 \
  Darwin-arm64:macosx_15_0_arm64; do
  platform=${pair%:*} tag=${pair#*:}
  mkdir -p "$platform"
  tar -xzf "$release/brokerlab-$platform.tar.gz" --strip-components 1 -C "$platform"
  tools/bin/pip install --quiet --disable-pip-version-check --no-index --find-links "$release" --platform "$tag" \
    --only-binary :all: --target "$tag" brokerlab
  diff -r "$platform/bin" "$tag/bin"
  cmp "$release/NOTICES.txt" "$platform/share/doc/brokerlab/NOTICES.txt"
  cmp "$release/NOTICES.txt" "$tag"/brokerlab-*.dist-info/licenses/NOTICES.txt
  echo "ok: the wheel for $tag"
done
for program in brokerlab brokerlab-broker; do
  for machine in x86_64 aarch64; do
    expect_contains "$program for $machine is static" "statically linked" "$(file "Linux-$machine/bin/$program")"
  done
  mac=Darwin-arm64/bin/$program
  expect_contains "$program for macOS" "Mach-O 64-bit arm64 executable" "$(file "$mac")"
  expect_equal "its only library" /usr/lib/libSystem.B.dylib "$(llvm-objdump --macho --dylibs-used "$mac" | awk 'NR > 1 { print $1 }')"
  headers=$(llvm-objdump --macho --private-headers "$mac")
  expect_contains "it is signed, as macOS on ARM64 demands" LC_CODE_SIGNATURE "$headers"
  expect_contains "it is for macOS 13, as its wheel says" "minos 13.0" "$headers"
done

tools/bin/pip install --quiet --disable-pip-version-check uv
wheel=$(echo "$release"/*x86_64.whl)
UV_TOOL_DIR=$PWD/uv UV_TOOL_BIN_DIR=$PWD/links tools/bin/uv tool install --quiet --no-cache --offline "$wheel"
[[ -L links/brokerlab && -L links/brokerlab-broker ]] || fail "uv did not link both programs"
expect_course_passes "uv's installation" "$PWD/links"

# Whoever goes from a build to a release keeps their log directory, and is not told that it holds files of their own.
for programs in "$bin" "$PWD/links"; do
  "$programs/brokerlab" test --stage produce-record --command "$programs/brokerlab-broker" --port "$(free_port)" \
    --log-dir "$PWD/logs" >/dev/null
done
expect_equal "a release knows what a build's test has left" logs "$(echo logs*)"

mkdir emulated
for program in brokerlab brokerlab-broker; do
  printf '#!/bin/sh\nexec qemu-aarch64-static "%s" "$@"\n' "$PWD/Linux-aarch64/bin/$program" >"emulated/$program"
  chmod +x "emulated/$program"
done
expect_course_passes "ARM64 under qemu-user" "$PWD/emulated"

# A Debian with only Python, and with bubblewrap for `grade`. The compression libraries that dpkg brings are removed.
bare=$cache/bare-debian
if [ ! -f "$bare/complete" ]; then
  debootstrap --variant=minbase --include=python3-venv,bubblewrap bookworm "$bare" "${DEBIAN_MIRROR:-$(debian_mirror)}" >/dev/null
  rm "$bare"/usr/lib/*/lib{lz4,zstd,stdc++}.so*
  touch "$bare/complete"
fi
install -d -o nobody home
cp "$wheel" "$root/examples/points.yml" home
# as_learner SCRIPT: in that Debian, as a user who is not root, with no network but a loopback.
as_learner() {
  bwrap --unshare-net --ro-bind "$bare" / --bind home /home --bind /proc /proc --dev /dev --perms 1777 --tmpfs /tmp \
    --chdir /home --clearenv --setenv HOME /home --setenv PATH /home/venv/bin:/usr/bin:/bin \
    setpriv --reuid nobody --regid nogroup --clear-groups bash -euc "$1" 2>&1
}
expect_equal "no compiler, no Java and no root" nobody "$(as_learner 'command -v cc c++ java || id -un')"
first_stage=$(as_learner '
  TIMEFORMAT="%1R s"
  time {
    time python3 -m venv venv
    time pip install --quiet --disable-pip-version-check ./*.whl
    brokerlab init python my-broker >/dev/null
    sed -i "/>>> bind-port/,/<<< to here/{/>>>\|<<</!s/# //}" my-broker/app/main.py
    brokerlab test my-broker
  }') || fail "$first_stage"
expect_contains "from the wheel to the first stage" "✓ bind-port" "$first_stage"
echo "It took, for the virtual environment, for pip, and in all: $(grep -E '^[0-9.]+ s$' <<<"$first_stage" | paste -sd ,)"

expect_contains "the whole course there" "$(stage_count) passed, 0 failed" \
  "$(as_learner 'brokerlab test --all --command brokerlab-broker')"
# shellcheck disable=SC2016
as_learner '
  mkdir finished && cp venv/bin/brokerlab-broker finished/your_program.sh
  brokerlab grade finished my-broker --points points.yml --jobs 2 --output grades'
points() { awk -F, -v name="$1" '$1 == name { print ($2 == $3 ? "all" : $2 > 0 ? "some" : "none") }' home/grades/grades.csv; }
expect_equal "points for the finished broker, in grade's sandbox" all "$(points finished)"
expect_equal "points for the starter" some "$(points my-broker)"
