#!/usr/bin/env bash
# Makes the zip file that Gradescope takes as an autograder: make-bundle.sh points.yml autograder.zip
#
# Run it on x86-64 Linux, with brokerlab, patchelf and python3 on the PATH. Gradescope's images have other libraries
# than this machine, so the bundle carries brokerlab's own.
set -euo pipefail
[ $# -eq 2 ] || { echo "usage: $0 POINTS_FILE ZIP_FILE" >&2 && exit 2; }
for tool in brokerlab patchelf python3; do
  command -v "$tool" >/dev/null || { echo "$tool is not on the PATH" >&2 && exit 2; }
done
here=$(dirname "$0")
unpacked=${AUTOGRADER:-/autograder}/source
bundle=$(mktemp -d)
trial=$(mktemp -d)
trap 'rm -rf "$bundle" "$trial"' EXIT

# Students must not be the first to meet a mistake in the points. This shard is dealt nothing, so nothing runs.
brokerlab grade "$bundle" --points "$1" --no-isolate --shard 2/2 --output "$trial" >/dev/null

cp "$here/setup.sh" "$here/run_autograder" "$(command -v brokerlab)" "$bundle"
cp -- "$1" "$bundle/points.yml"
mkdir "$bundle/lib"
ldd "$bundle/brokerlab" | grep -o '/[^ ]*' | xargs cp -t "$bundle/lib"
loader=$(basename "$(patchelf --print-interpreter "$bundle/brokerlab")")
patchelf --set-interpreter "$unpacked/lib/$loader" --force-rpath --set-rpath "$unpacked/lib" "$bundle/brokerlab"
python3 -m zipfile --create "$2" "$bundle"/*
echo "Wrote $2"
