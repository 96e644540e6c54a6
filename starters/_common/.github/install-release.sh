#!/bin/sh
# Puts a release of brokerlab on the PATH of a GitHub Actions job's later steps, on Linux or macOS.
# Usage: install-release.sh ADDRESS_OR_FOLDER, the place that holds the release's archives and its SHA256SUMS.
set -eu
release=${1%/}
platform=$(uname -s)-$(uname -m)
archive=brokerlab-$platform.tar.gz
folder=$(mktemp -d "$RUNNER_TEMP/brokerlab.XXXXXX")

fail() {
  echo "::error::$*" >&2
  exit 1
}

fetch() {
  case $release in
    *://*) curl --fail --silent --show-error --location --retry 3 --output "$folder/$1" --url "$release/$1" ;;
    *) cp -- "$release/$1" "$folder/$1" ;;
  esac
}

sha256() { if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi; }

advice="Give the folder that holds a release's files. On GitHub, its address ends in /releases/latest/download or"
advice="$advice /releases/download/TAG, and the repository must be public."
fetch SHA256SUMS || fail "Could not fetch $release/SHA256SUMS. $advice"
# Some servers answer any address with a page.
platforms=$(sed -n 's/^[0-9a-f]\{64\} [ *]brokerlab-\(.*\)\.tar\.gz$/ \1/p' "$folder/SHA256SUMS" | tr -d '\n')
[ -n "$platforms" ] || fail "$release/SHA256SUMS lists no archive of brokerlab. $advice"

expected=$(sed -n "s/ [ *]$archive\$//p" "$folder/SHA256SUMS")
[ -n "$expected" ] || fail "The release has no archive for $platform. Use a runner of one of these:$platforms."
fetch "$archive" || fail "Could not fetch $release/$archive, although SHA256SUMS lists it."
actual=$(sha256 <"$folder/$archive" | cut -d ' ' -f 1)
[ "$actual" = "$expected" ] ||
  fail "$archive has the checksum $actual, but SHA256SUMS gives $expected. One is damaged or from another release."

tar -xzf "$folder/$archive" --strip-components 1 -C "$folder"
"$folder/bin/brokerlab" --version
echo "$folder/bin" >>"$GITHUB_PATH"
