# shellcheck shell=bash disable=SC2154
# The sources of the libraries that a release links, and their notices. They are Debian's, which are signed, keep their
# versions for the life of a suite, and get its security patches.

sources=$work/sources
# Trixie's RE2 needs all of Abseil, and its mimalloc is an early version of a rewrite.
source_packages=({fmtlib,libarchive,libisal,libpcap,libzstd,lz4,md4c,pugixml,snappy,spdlog}/trixie
  {xz-utils,yaml-cpp,zlib}/trixie {mimalloc,re2}/bookworm)
# These are headers and nothing else, so one package serves every platform.
header_packages=({libboost1.88-dev,libcli11-dev,nlohmann-json3-dev}/trixie)

# Leaves each package in $sources/NAME. Apt is given lists of its own, so the system's stay as they are.
fetch_sources() (
  local wanted mirror package
  # If other sources or another compiler are wanted, all is made anew.
  wanted="${source_packages[*]} ${header_packages[*]} $(cat "$root"/release/{requirements.txt,zig.cmake} | cksum)"
  [ "$(cat "$sources/complete" 2>/dev/null)" != "$wanted" ] || return 0
  rm -rf "$sources" "$work"/{Linux,Darwin}-*
  mkdir -p "$sources/apt/lists/partial"
  cd "$sources/apt" || exit
  mirror=${DEBIAN_MIRROR:-$(debian_mirror)}
  [ -n "$mirror" ] || refuse "Apt knows no mirror of Debian here. Name one in DEBIAN_MIRROR."
  local archive="[arch=amd64 signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror"
  printf '%s\n' "deb $archive trixie main" "deb-src $archive "{trixie,bookworm}" main" >sources.list
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=- -o "Dir::Cache=$PWD"
    -o "Dir::State::Lists=$PWD/lists" -o Dir::State::Status=/dev/null -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update --error-on=any
  "${apt[@]}" source --only-source --download-only "${source_packages[@]}" >/dev/null
  "${apt[@]}" download "${header_packages[@]}"
  for package in "${source_packages[@]%/*}"; do
    local options=(--no-check --no-copy) # apt has checked it
    # Debian's patches to these two only serve its own packages, and they break a static build.
    [[ $package != lz4 && $package != snappy ]] || options+=(--skip-patches)
    dpkg-source "${options[@]}" --extract "$package"_*.dsc "../$package" >/dev/null
  done
  # Debian leaves out the files that RE2 generates. The system's Python is the one that has `six`.
  PATH=/usr/bin:$PATH make --silent -C ../re2 REBUILD_TABLES=1 re2/{perl_groups,unicode_casefold,unicode_groups}.cc
  for package in *.deb; do dpkg-deb --extract "$package" ../headers; done
  echo "$wanted" >../complete
)

# notice TITLE FILE...
notice() {
  printf '\n%s\n%s\n%s\n\n' "$(printf '=%.0s' {1..79})" "$1" "$(printf '=%.0s' {1..79})"
  cat "${@:2}"
}

# print_notices ZIG_HOME
print_notices() {
  local package
  echo "brokerlab and brokerlab-broker are linked with the libraries below. Each is followed by its own license,"
  echo "and then by Debian's list of who holds the copyright in its files. Where a library gives a choice, as Zstandard"
  echo "does, it is used under the BSD license. Of LZ4 only lib/ is linked, which is under the BSD license too."
  echo "Of XZ Utils only liblzma is linked, which is under the BSD Zero Clause License."
  for package in "${source_packages[@]%/*}"; do
    local licenses=("$sources/$package"/{lib/LICENSE,LICENSE*,COPYING}) license
    for license in "${licenses[@]}"; do [ ! -f "$license" ] || break; done
    notice "$package $(dpkg-parsechangelog --file "$sources/$package/debian/changelog" --show-field Version)" \
      "$license" "$sources/$package/debian/copyright"
  done
  for package in "${header_packages[@]%/*}"; do
    local title
    title="$package $(dpkg-deb --field "$sources/apt/$package"_*.deb Version)"
    case $package in
      libboost*) notice "$title" - <<<"The Boost Software License 1.0 asks for no notice in compiled programs." ;;
      *) notice "$title" "$sources/headers/usr/share/doc/$package/copyright" ;;
    esac
  done
  notice "Unicode's data, in RE2" /usr/share/doc/unicode-data/copyright
  notice "Apache Kafka, copyright The Apache Software Foundation, from which the layouts of messages are derived" \
    /usr/share/common-licenses/Apache-2.0
  notice "Zig $(zig version), for its runtime and its C library" "$1/LICENSE"
  notice "musl, on Linux" "$1/lib/libc/musl/COPYRIGHT"
  for package in libcxx libcxxabi libunwind; do notice "LLVM's $package" "$1/lib/$package/LICENSE.TXT"; done
}
