# shellcheck shell=bash
# Builds the checkout into build/, for scripts/run, test and conformance.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"

# configure [CMAKE_ARGUMENT]...
configure() {
  need_build_packages
  # A configuration that failed leaves a cache, but neither of these.
  if [[ -f $root/build/build.ninja || -f $root/build/Makefile ]]; then
    [ $# -gt 0 ] || return 0
  else
    set -- --fresh "$@"
    ! command -v ninja >/dev/null || set -- -G Ninja "$@"
  fi
  cmake -S "$root" -B "$root/build" --log-level=WARNING "$@" >&2 && return
  echo "brokerlab cannot be built here yet. A release needs no build; docs/installing.md has both ways." >&2
  name_missing_build_packages || true
  exit 2
}

# build [TARGET]...: all that it prints goes to standard error, which leaves standard output to the program.
build() { cmake --build "$root/build" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "${@:-all}" >&2; }
