#!/usr/bin/env bash
# A Gradescope bundle grades a submission, whether it was made from a build, an installed release or a release's archive.
# shellcheck source=tests/conformance/ci_lib.sh
source "$(dirname "$0")/ci_lib.sh"
need_packages patchelf unzip
export AUTOGRADER=$scratch/autograder
make_bundle=("$root/examples/gradescope/make-bundle.sh" points.yml autograder.zip)

# expect_bundle WHAT FILES: unpacks autograder.zip, without run bits, and grades with it.
expect_bundle() {
  rm -rf "$AUTOGRADER"
  mkdir -p "$AUTOGRADER/results"
  unzip -q autograder.zip -d "$AUTOGRADER/source"
  rm autograder.zip
  expect_equal "$1: the files" "$2" "$(cd "$AUTOGRADER/source" && LC_ALL=C && echo *)"
  expect_equal "$1: libraries from outside the bundle" "" \
    "$(ldd "$AUTOGRADER/source/brokerlab" 2>&1 | grep '=>' | grep -v "$AUTOGRADER" || true)"
  if [ "$EUID" -ne 0 ]; then
    echo "skipped: the score, since Gradescope's autograder runs as root"
    return
  fi
  find "$AUTOGRADER/source" -type f -exec chmod a-x {} +
  cp -r broker "$AUTOGRADER/submission"
  chmod o+x "$scratch" # the log directory lies in it
  bash "$AUTOGRADER/source/run_autograder" "${rig[@]}" >/dev/null
  expect_equal "$1: the score" 2.0 "$(yaml_value "$AUTOGRADER/results/results.json" "float(it['tests'][0]['score'])")"
}

PATH=$bin:$PATH "${make_bundle[@]}"
expect_bundle "a build" "brokerlab lib points.yml run_autograder setup.sh"

mkdir -p mine/{stages/correlation-id,submissions}
echo "extends: brokerlab" >mine/course-definition.yml
touch mine/stages/correlation-id/{notes.txt,kafka.pcap} mine/submissions/ada.zip
PATH=$bin:$PATH "${make_bundle[@]}" --course mine
expect_bundle "a course" "brokerlab course lib points.yml run_autograder setup.sh"
expect_equal "only the course is taken from its folder" "./course-definition.yml ./stages/correlation-id/notes.txt" \
  "$(cd "$AUTOGRADER/source/course" && find . -type f | sort | xargs)"
expect_refusal "a folder that is no course" "broker is not a course" "${make_bundle[@]}" --course broker

# From here on, patchelf does not work.
mkdir installed links copied broken
ln -s /bin/false broken/patchelf
PATH=$scratch/broken:$PATH
static="NOTICES.txt brokerlab points.yml run_autograder setup.sh"
tar -xzf "$release/$archive" --strip-components 1 -C installed
ln -s ../installed/bin/brokerlab links
PATH=$scratch/links:$PATH "${make_bundle[@]}"
expect_bundle "a link to a release" "$static"

cp installed/bin/brokerlab copied
expect_contains "a program without its notices" "Found no NOTICES.txt" "$(PATH=$scratch/copied:$PATH "${make_bundle[@]}" 2>&1)"
PATH=$scratch/copied:$PATH installed/share/doc/brokerlab/examples/gradescope/make-bundle.sh points.yml autograder.zip
expect_bundle "a copied program, with the release's own script" "$static"

"${make_bundle[@]}" "$release/$archive"
expect_bundle "an archive" "$static"

# On a Mac, the brokerlab on the PATH can check the points but is of no use to Gradescope.
mac=$(fake_uname Darwin arm64)
printf '#!/bin/sh\ntouch checked\nexec "%s" "$@"\n' "$bin/brokerlab" >"$mac/brokerlab"
chmod +x "$mac/brokerlab"
expect_refusal "a Mac with no archive" "as the third argument" env PATH="$mac:$PATH" "${make_bundle[@]}"
PATH=$mac:$PATH "${make_bundle[@]}" "$release/$archive"
[ -f checked ] || fail "a Mac's own brokerlab did not check the points"
expect_bundle "an archive on a Mac" "$static"
cmp "$AUTOGRADER/source/brokerlab" installed/bin/brokerlab

# An ELF file's 19th byte names its machine, and this one is AArch64.
printf '\267' | dd of=installed/bin/brokerlab bs=1 seek=18 conv=notrunc status=none
tar -czf arm.tar.gz installed/bin/brokerlab
expect_refusal "another platform's archive" "has no static brokerlab for x86-64 Linux" "${make_bundle[@]}" arm.tar.gz
expect_refusal "a file that is no archive" "Could not unpack points.yml" "${make_bundle[@]}" points.yml
expect_refusal "a missing archive" "Could not unpack nowhere" "${make_bundle[@]}" nowhere
echo "no-such-stage: 1" >points.yml
expect_refusal "a mistake in the points" no-such-stage "${make_bundle[@]}" "$release/$archive"
[ ! -e autograder.zip ] || fail "a refusal left a bundle"
