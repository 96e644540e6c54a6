# shellcheck shell=bash
# Builds the checkout into build/, for scripts/run, test and conformance.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"

# configure [CMAKE_ARGUMENT]...
configure() {
  need_build_packages
  local generator=()
  [ -f "$root/build/CMakeCache.txt" ] || ! command -v ninja >/dev/null || generator=(-G Ninja)
  if [ $# -eq 0 ] && [ -f "$root/build/CMakeCache.txt" ]; then return; fi
  cmake -S "$root" -B "$root/build" --log-level=WARNING "${generator[@]}" "$@" >&2
}

# build [TARGET]...: all that it prints goes to standard error, which leaves standard output to the program.
build() { cmake --build "$root/build" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "${@:-all}" >&2; }
