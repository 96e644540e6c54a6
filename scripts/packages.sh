# shellcheck shell=bash
# Installs what a script needs on Debian or Ubuntu. Elsewhere it names the packages, and goes on.

# need_packages NAME...: Debian's names.
need_packages() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This needs your system's equivalents of these Debian packages: $*" >&2
    return
  fi
  local missing=() package as_root=()
  for package in "$@"; do
    [ "$(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Installing: ${missing[*]}" >&2
  [ "$(id -u)" -eq 0 ] || as_root=(sudo)
  if ! "${as_root[@]}" apt-get update -qq >&2 ||
    ! "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}" >/dev/null; then
    echo "Could not install them. As root, run: apt-get install ${missing[*]}" >&2
    exit 2
  fi
}

# need_command COMMAND PACKAGE: for a tool that may have been installed in another way.
need_command() { command -v "$1" >/dev/null || need_packages "$2"; }

need_build_packages() {
  # Debian 12's default Boost is 1.74, and its 1.81 has a name of its own.
  local boost=libboost-dev
  if grep -qs '^VERSION_CODENAME=bookworm' /etc/os-release; then boost=libboost1.81-dev; fi
  need_packages g++ cmake ninja-build pkgconf python3 "$boost" libpcap-dev nlohmann-json3-dev libyaml-cpp-dev \
    libcli11-dev libfmt-dev libspdlog-dev libisal-dev zlib1g-dev liblz4-dev libzstd-dev libsnappy-dev libre2-dev \
    libmd4c-dev libpugixml-dev
}

need_kafka_packages() {
  need_command javac default-jdk-headless
  need_command mvn maven
  need_command unzip unzip
  need_command shasum libdigest-sha-perl
}
