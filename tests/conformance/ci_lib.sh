# shellcheck shell=bash
# What workflows.sh and gradescope.sh share.
#
#   $release   a copy of $BROKERLAB_RELEASE, a folder written by scripts/release, or else a stand-in packed from $bin
#   $archive   the name of its archive for this machine
#   $rig       the arguments that give brokerlab a port and a log directory of this check's own
#   $scratch/broker, which passes the stages through correlation-id, and $scratch/points.yml, which gives it 2 points
# shellcheck disable=SC2034
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"
need_packages python3-yaml

# yaml_value FILE EXPRESSION: a Python expression of the document, `it`.
yaml_value() { /usr/bin/python3 -c "import sys, yaml; it = yaml.safe_load(open(sys.argv[1])); print($2)" "$1"; }

# expect_refusal WHAT PART COMMAND...: it fails, and its output has that part.
expect_refusal() {
  local output
  if output=$("${@:3}" 2>&1); then fail "$1: no failure, but '$output'"; fi
  expect_contains "$1" "$2" "$output"
}

# fake_uname SYSTEM MACHINE: prints a folder for the PATH, whose uname gives these.
fake_uname() {
  mkdir -p "$scratch/$1-$2"
  # shellcheck disable=SC2016
  printf '#!/bin/sh\nif [ "$1" = -s ]; then echo %s; else echo %s; fi\n' "$1" "$2" >"$scratch/$1-$2/uname"
  chmod +x "$scratch/$1-$2/uname"
  echo "$scratch/$1-$2"
}

# A release's programs are static, and the bundle depends on that. So each stand-in is a static program that starts
# the one in $bin.
pack_stand_in() {
  need_packages gcc libc6-dev
  local top=$scratch/stand-in/brokerlab wheel=$scratch/stand-in/wheel program
  mkdir -p "$release" "$top"/{bin,share/doc/brokerlab} "$wheel/brokerlab-$version".{data,dist-info}
  for program in brokerlab brokerlab-broker; do
    gcc -static -x c -o "$top/bin/$program" - <<<"#include <unistd.h>
      int main(int count, char** words) { return execv(\"$bin/$program\", words); }"
  done
  echo "The notices of a stand-in." | tee "$release/NOTICES.txt" >"$top/share/doc/brokerlab/NOTICES.txt"
  cp -R "$root/examples" "$top/share/doc/brokerlab"
  tar -czf "$release/$archive" -C "$scratch/stand-in" brokerlab

  cp -R "$top/bin" "$wheel/brokerlab-$version.data/scripts"
  printf 'Metadata-Version: 2.1\nName: brokerlab\nVersion: %s\n' "$version" >"$wheel/brokerlab-$version.dist-info/METADATA"
  printf 'Wheel-Version: 1.0\nRoot-Is-Purelib: false\n' >"$wheel/brokerlab-$version.dist-info/WHEEL"
  touch "$wheel/brokerlab-$version.dist-info/RECORD"
  python3 -m zipfile --create "$release/brokerlab-$version-py3-none-any.whl" "$wheel"/*
  (cd "$release" && sha256sum -- *) >"$scratch/SHA256SUMS"
  mv "$scratch/SHA256SUMS" "$release"
}

bin=$(realpath "$bin")
version=$("$bin/brokerlab" --version | cut -d ' ' -f 2)
archive=brokerlab-$(uname -s)-$(uname -m).tar.gz
release=$scratch/served/release
mkdir "$scratch/served"
if [ -n "${BROKERLAB_RELEASE:-}" ]; then cp -RL "$BROKERLAB_RELEASE" "$release"; else pack_stand_in; fi

rig=(--port "$(free_port)" --log-dir "$scratch/logs")
mkdir "$scratch/broker"
cp "$root/tests/grading/tiny_broker.py" "$scratch/broker"
# shellcheck disable=SC2016
printf '#!/bin/sh\nexec python3 tiny_broker.py "$1"\n' >"$scratch/broker/your_program.sh"
chmod +x "$scratch/broker/your_program.sh"
echo "correlation-id: 2" >"$scratch/points.yml"
cd "$scratch" || exit
