# shellcheck shell=bash
# Installs what a script needs on Debian or Ubuntu. Elsewhere it prints the command that does, and goes on, since a
# library may have been installed in another way. macOS has bash 3.2, so nothing here needs a later one.

# What the build needs, by each package manager's name for it. A dash stands for what the system always has.
build_table() {
  # Debian 12's default Boost is 1.74, and its 1.81 has a name of its own.
  local boost=libboost-dev
  if os_release | grep -q '^VERSION_CODENAME=bookworm'; then boost=libboost1.81-dev; fi
  cat <<END
apt                 dnf                 pacman         brew
g++                 gcc-c++             gcc            -
cmake               cmake               cmake          cmake
ninja-build         ninja-build         ninja          ninja
pkgconf             pkgconf-pkg-config  pkgconf        pkgconf
python3             python3             python         python
$boost              boost-devel         boost          boost
libpcap-dev         libpcap-devel       libpcap        -
nlohmann-json3-dev  json-devel          nlohmann-json  nlohmann-json
libyaml-cpp-dev     yaml-cpp-devel      yaml-cpp       yaml-cpp
libcli11-dev        cli11-devel         cli11          cli11
libfmt-dev          fmt-devel           fmt            fmt
libspdlog-dev       spdlog-devel        spdlog         spdlog
libisal-dev         isa-l-devel         isa-l          isa-l
zlib1g-dev          zlib-devel          zlib           -
liblz4-dev          lz4-devel           lz4            lz4
libzstd-dev         libzstd-devel       zstd           zstd
libsnappy-dev       snappy-devel        snappy         snappy
libre2-dev          re2-devel           re2            re2
libmd4c-dev         md4c-devel          md4c           md4c
libpugixml-dev      pugixml-devel       pugixml        pugixml
libarchive-dev      libarchive-devel    libarchive     libarchive
END
}

# The same for the tests. What has no row, or a question mark, is named as Debian has it.
test_table() {
  cat <<END
libgtest-dev        gtest-devel         gtest          googletest
libgmock-dev        gmock-devel         -              -
librapidcheck-dev   ?                   rapidcheck     ?
bubblewrap          bubblewrap          bubblewrap     -
git                 git                 git            -
END
}

os_release() { cat /etc/os-release 2>/dev/null || true; }

# By the system's family, and not by the PATH: Debian has a dnf and a pacman too. Empty if it is none of these.
package_manager() {
  case " $(os_release | sed -nE 's/^ID(_LIKE)?=//p' | tr "\"'\n" '   ') " in
    *" debian "* | *" ubuntu "*) echo apt ;;
    *" fedora "* | *" rhel "*) echo dnf ;;
    *" arch "*) echo pacman ;;
    *) if [ "$(uname)" = Darwin ] || command -v brew >/dev/null; then echo brew; fi ;;
  esac
}

# translate MANAGER DEBIAN_NAME...: the manager's names, on one line. One that is not known is Debian's after a "?".
translate() {
  { build_table && test_table; } | awk -v manager="$1" -v wanted="${*:2}" '
    NR == 1 { for (i = 1; i <= NF; i++) if ($i == manager) column = i }
    column && $column != "?" { names[$1] = $column }
    END {
      count = split(wanted, debian)
      for (i = 1; i <= count; i++) {
        name = (debian[i] in names) ? names[debian[i]] : (manager == "apt" ? "" : "?") debian[i]
        if (name != "-") printf "%s ", name
      }
      print ""
    }'
}

# build_packages MANAGER
build_packages() { translate "$1" "$(build_table | awk 'NR > 1 { printf "%s ", $1 }')"; }

# is_installed MANAGER NAME
is_installed() {
  case $1 in
    apt) [ "$(dpkg-query --show --showformat='${db:Status-Status}' "$2")" = installed ] ;;
    dnf) rpm --query --whatprovides "$2" ;;
    pacman) pacman --deptest "$2" ;;
    brew) [ -d "$(brew --prefix)/opt/$2" ] ;;
  esac >/dev/null 2>&1
}

# name_missing_packages DEBIAN_NAME...: says how to install those that are missing, and then fails.
name_missing_packages() {
  local manager name missing='' unknown='' names
  manager=$(package_manager)
  read -ra names <<<"$(translate "$manager" "$@")"
  for name in ${names[@]+"${names[@]}"}; do
    case $name in
      \?*) unknown="$unknown ${name#?}" ;;
      *) is_installed "$manager" "$name" || missing="$missing $name" ;;
    esac
  done
  local command
  case $manager in
    apt) command="sudo apt-get install" ;;
    dnf) command="sudo dnf install" ;;
    pacman) command="sudo pacman -S --needed" ;;
    brew) command="brew install" ;;
  esac
  [ -z "$missing" ] || printf 'Packages are missing. This installs them:\n  %s%s\n' "$command" "$missing" >&2
  [ -z "$unknown" ] || echo "This needs your system's equivalents of these Debian packages:$unknown" >&2
  [ -z "$missing$unknown" ]
}

# shellcheck disable=SC2046
name_missing_build_packages() { name_missing_packages $(build_packages apt); }

# need_packages DEBIAN_NAME...
need_packages() {
  if name_missing_packages "$@" || [ "$(package_manager)" != apt ]; then return; fi
  local missing=() package as_root=(env DEBIAN_FRONTEND=noninteractive)
  for package; do is_installed apt "$package" || missing+=("$package"); done
  [ "$(id -u)" -eq 0 ] || as_root=(sudo "${as_root[@]}")
  echo "Installing them now." >&2
  if ! "${as_root[@]}" apt-get update -qq >&2 ||
    ! "${as_root[@]}" apt-get install -qq -y --no-install-recommends "${missing[@]}" >/dev/null; then
    echo "Could not install them. As root, run: apt-get install ${missing[*]}" >&2
    exit 2
  fi
}

# The first that apt is set to use. Empty if it has none.
# shellcheck disable=SC2016
debian_mirror() { apt-get indextargets --no-release-info --format '$(REPO_URI)' | awk '/\/debian\/$/ && !seen++'; }

# need_command COMMAND PACKAGE: for a tool that may have been installed in another way.
need_command() { command -v "$1" >/dev/null || need_packages "$2"; }

# shellcheck disable=SC2046
need_build_packages() { need_packages $(build_packages apt); }

need_kafka_packages() {
  need_command javac default-jdk-headless
  need_command mvn maven
  need_command unzip unzip
  need_command shasum libdigest-sha-perl
}
