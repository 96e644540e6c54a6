# shellcheck shell=bash disable=SC2154
# Repacks an archive as a wheel. The programs go into the wheel's scripts as they are, so no Python starts.

# make_wheel ARCHIVE TAGS FOLDER: the tags are separated by spaces.
make_wheel() {
  local tree=$work/wheel version tag
  version=$("$work/Linux-x86_64/brokerlab/bin/brokerlab" --version)
  version=${version##* }
  local data=$tree/brokerlab-$version.data info=$tree/brokerlab-$version.dist-info
  rm -rf "$tree"
  mkdir -p "$data/data" "$info/licenses"
  tar -xzf "$1" --strip-components 1 -C "$data/data"
  mv "$data/data/bin" "$data/scripts"
  cp "$work/NOTICES.txt" "$info/licenses"
  printf '%s\n' "Metadata-Version: 2.4" "Name: brokerlab" "Version: $version" "License-File: NOTICES.txt" \
    "Summary: Learn how Kafka works by building a broker" "Classifier: Private :: Do Not Upload" >"$info/METADATA"
  printf '%s\n' "Wheel-Version: 1.0" "Generator: brokerlab" "Root-Is-Purelib: false" >"$info/WHEEL"
  for tag in $2; do echo "Tag: py3-none-$tag"; done >>"$info/WHEEL"
  wheel pack "$tree" --dest-dir "$3" >/dev/null
}
