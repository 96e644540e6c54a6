#!/usr/bin/env bash
# Each starter, as `init` writes it, builds with real toolchains, fails bind-port, and passes it once its marked block
# is uncommented. Run by hand, it shows its output at once, ends on SIGTERM and leaves no process behind.
# Usage: starters.sh [LANGUAGE]...
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"
need_packages git python3-yaml

# toolchains_of LANGUAGE: the system's, or packages of conda-forge. Of two, the first is the README's oldest.
toolchains_of() {
  case $1 in
    csharp) echo dotnet-sdk=8.0 dotnet-sdk=10.0 ;;
    elixir) echo system elixir=1.19 ;;
    kotlin) echo kotlin=2.0,openjdk=17 kotlin=2.3 ;;
    ruby) echo system ruby=4.0 ;;
    typescript) echo nodejs=22.19 nodejs=26 ;;
    zig) echo workflow ;;
    *) echo system ;;
  esac
}

use_system() {
  case $1 in
    blank) need_command perl perl ;;
    c | cpp) for tool in g++ make cmake; do need_command "$tool" "$tool"; done ;;
    elixir | ruby) need_command "$1" "$1" ;;
    go) need_command go golang-go ;;
    haskell)
      # Debian's library serves only Debian's compiler.
      need_packages ghc cabal-install libghc-network-dev
      PATH=/usr/bin:$PATH
      ;;
    java) need_command javac default-jdk-headless ;;
    javascript) need_command node nodejs ;;
    python) need_command python3 python3 ;;
    rust) need_command cargo cargo ;;
    *) fail "this check does not know how to install a toolchain for $1" ;;
  esac
}

# use_conda NAME=VERSION[,NAME=VERSION]...
use_conda() {
  local prefix=$cache/toolchains/${1//[=,]/-} packages
  IFS=, read -ra packages <<<"$1"
  if [ ! -e "$prefix/installed" ]; then
    command -v micromamba >/dev/null || fail "this needs micromamba, to install $1"
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "${packages[@]}"
    touch "$prefix/installed"
  fi
  # .NET and Kotlin are not in bin/, or work from there only in an activated environment.
  PATH=$prefix/lib/dotnet:$prefix/libexec/kotlin/bin:$prefix/bin:$PATH
}

# use_workflow LANGUAGE: what the starter's own script installs on GitHub's runners.
use_workflow() {
  local script=$root/starters/$1/.github/toolchain.sh prefix
  prefix=$cache/toolchains/$1-$(cksum <"$script" | cut -d' ' -f1)
  if [ ! -s "$prefix/path" ]; then
    python3 -m pip --version >/dev/null 2>&1 || need_packages python3-pip
    rm -rf "$prefix" && mkdir -p "$prefix"
    RUNNER_TEMP=$prefix GITHUB_PATH=$prefix/path sh "$script"
  fi
  PATH=$(paste -sd: "$prefix/path"):$PATH
}

# listed EXPRESSION: a Python expression of toolchains.yml, `it`.
listed() {
  /usr/bin/python3 -c "import sys, yaml; it = yaml.safe_load(open(sys.argv[1])); print($1)" "$root/starters/toolchains.yml"
}

first_stage() {
  "$bin/brokerlab" test "$project" --stage bind-port --port "$(free_port)" --log-dir "$scratch/logs" 2>&1
}

# expect_failure WHAT PART
expect_failure() {
  local output status=0
  output=$(first_stage) || status=$?
  expect_contains "$1" "$2" "$output"
  [ "$status" -eq 1 ] || fail "$1: the exit status is $status: $output"
}

expect_pass() {
  local output
  output=$(first_stage) || fail "$1: $output"
  echo "ok: $1"
}

uncomment() {
  local file
  file=$(cd "$root/starters/$language" && grep -rlI '>>> bind-port' .)
  sed -E '/>>> bind-port/,/<<< to here/{/>>>|<<</!s@(//|#|--) @@;}' "$root/starters/$language/$file" >"$project/$file"
}

# example STEP: the code that the blank starter's README gives for that step.
example() {
  awk -v step="^Step $1," '$0 ~ step { found = 1 } found && /^```/ { if (inside++) exit; next } inside' "$project/README.md"
}

fill_in_blank() {
  example 1 >"$project/broker.pl"
  example 2 >>"$project/.codecrafters/compile.sh"
  { sed '/FILL IN/,$d' "$root/starters/blank/.codecrafters/run.sh" && example 3; } >"$project/.codecrafters/run.sh"
}

# eventually COMMAND...: whether it succeeds within ten seconds.
eventually() {
  for _ in $(seq 100); do
    if "$@"; then return; fi
    sleep 0.1
  done
  return 1
}

has_ended() { ! kill -0 "$server" 2>/dev/null; }

# Whatever a build or a broker starts inherits the variable STARTED_FOR.
nothing_is_left() { ! env -u STARTED_FOR grep -qszxF "STARTED_FOR=$project" /proc/[0-9]*/environ; }

# The broker is stopped while a client is connected, so the second launch can bind only with SO_REUSEADDR.
run_by_hand() {
  local launch client
  write_properties "$scratch/by hand"
  for launch in first second; do
    : >"$scratch/server.log"
    start_server "$project/your_program.sh" "$scratch/server.properties"
    exec {client}<>"/dev/tcp/127.0.0.1/$port"
    eventually grep -q "A client connected" "$scratch/server.log" || fail "$name holds its output back"
    kill -TERM "$server"
    eventually has_ended || fail "$name outlasts SIGTERM in its $launch launch"
    wait "$server" || true
    exec {client}>&-
  done
  eventually nothing_is_left || fail "$name leaves a process behind"
  echo "ok: $name runs by hand, ends on SIGTERM and starts again"
}

check_types() {
  (cd "$project" && npm install --silent --no-audit --no-fund --cache "$cache/npm")
  expect_pass "$name passes the type checker"
  echo 'export const port: number = "9092";' >"$project/app/wrong.ts"
  expect_failure "$name fails on a type error" "app/wrong.ts"
}

# Debian's GHC needs a folder outside /usr, which the sandbox must show.
check_grade() {
  need_packages bubblewrap
  echo "bind-port: 1" >"$scratch/points.yml"
  rm -r "$project/dist-newstyle"
  "$bin/brokerlab" grade "$project" --points "$scratch/points.yml" --output "$scratch/grades" >/dev/null
  expect_contains "$name builds in grade's sandbox" ",1,1," "$(cat "$scratch/grades/grades.csv")"
}

check_starter() {
  local program
  for program in $(listed "*it['$language']['programs']"); do
    command -v "$program" >/dev/null || fail "toolchains.yml lists $program, which $name does not have"
  done
  expect_equal "$name satisfies init" "" "$("$bin/brokerlab" init "$language" "$project" --course "$root" | grep needs)"
  git -C "$project" init --quiet
  git -C "$project" add --all

  if [ "$language" = blank ]; then
    expect_failure "$name says what to edit" ".codecrafters/run.sh so that it starts yours"
    fill_in_blank
    git -C "$project" add broker.pl
  else
    expect_contains "$name has the README that toolchains.yml quotes" "It needs $(listed "it['$language']['needs']")" \
      "$(tr '\n' ' ' <"$project/README.md")"
    expect_failure "$name builds, starts and fails as it comes" "Clients will look for this broker"
    uncomment
  fi
  expect_pass "$name passes once it listens"
  run_by_hand
  expect_equal "$name has Git ignore what it builds" "" \
    "$(git -C "$project" ls-files --others --exclude-standard --exclude Cargo.lock)"
  if [ "$language" = typescript ]; then check_types; fi
  if [ "$language" = haskell ]; then check_grade; fi
}

languages=()
for folder in "$root"/starters/[!_]*/; do languages+=("$(basename "$folder")"); done
expect_equal "toolchains.yml lists every starter" "${languages[*]}" "$(listed '*sorted(it)')"

[ $# -gt 0 ] || set -- "${languages[@]}"
plain_path=$PATH
for language; do
  for toolchain in $(toolchains_of "$language"); do
    PATH=$plain_path
    case $toolchain in
      system) use_system "$language" ;;
      workflow) use_workflow "$language" ;;
      *) use_conda "$toolchain" ;;
    esac
    name="$language ($toolchain)"
    project="$scratch/my $language ${toolchain//[=,]/ }"
    STARTED_FOR=$project check_starter
  done
done
