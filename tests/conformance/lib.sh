# shellcheck shell=bash
# What every check in this folder shares. A check sources it, and exits non-zero if it fails.
#
#   $root, $bin   the checkout, and the built programs ($BROKERLAB_BIN, or else build/bin)
#   $scratch      a new directory, removed at the end
#   $cache        for downloads and builds that are worth keeping
#   $port, $address   of the broker that was started last
# shellcheck disable=SC2034
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
bin=${BROKERLAB_BIN:-$root/build/bin}
cache=${BROKERLAB_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/brokerlab}
scratch=$(mktemp -d)
mkdir -p "$cache"
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"

server=
finish() {
  local status=$?
  [ "$status" -eq 0 ] || tail -n 20 "$scratch"/server.log 2>/dev/null || true
  # shellcheck disable=SC2046
  kill -KILL $(jobs -p) 2>/dev/null || true
  wait 2>/dev/null
  rm -rf "$scratch"
  exit "$status"
}
trap finish EXIT

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# expect_equal WHAT EXPECTED ACTUAL, and expect_contains WHAT PART ACTUAL
expect_equal() { if [ "$2" = "$3" ]; then echo "ok: $1"; else fail "$1: expected '$2', got '$3'"; fi; }
expect_contains() { if [[ $3 == *"$2"* ]]; then echo "ok: $1"; else fail "$1: no '$2' in '$3'"; fi; }

is_listening() { (exec 3<>"/dev/tcp/127.0.0.1/$1") 2>/dev/null; }

free_port() {
  local candidate
  while candidate=$((10000 + RANDOM % 22000)) && is_listening "$candidate"; do :; done
  echo "$candidate"
}

# Until the check ends. BUSY_LOOPS sets another number of loops than one a core.
keep_cores_busy() {
  for _ in $(seq "${BUSY_LOOPS:-$(getconf _NPROCESSORS_ONLN)}"); do
    (while :; do :; done) &
  done
}

stage_count() { find "$root/stage_descriptions" -name '*.md' | wc -l; }

# stage_slugs CONDITION: in the course's order, those for which the Python expression about `stage` holds.
stage_slugs() {
  "$bin/brokerlab" list --json |
    python3 -c "import json, sys; print(*(stage['slug'] for stage in json.load(sys.stdin) if $1))"
}

# expect_course_passes WHAT FOLDER: the folder's tester passes the folder's broker through every stage.
expect_course_passes() {
  local output
  output=$(cd "$(mktemp -d -p "$scratch")" && "$2/brokerlab" test --all --keep-going --command "$2/brokerlab-broker" \
    --port "$(free_port)" --log-dir "$PWD/logs" 2>&1) || fail "$1: $output"
  expect_contains "$1 passes the whole course" "$(stage_count) passed, 0 failed" "$output"
}

# write_properties LOG_DIRECTORY [KEY=VALUE]...: one file serves our broker and Kafka. The port stays for a restart.
write_properties() {
  port=${port:-$(free_port)}
  controller_port=${controller_port:-$(free_port)}
  address=127.0.0.1:$port
  printf '%s\n' process.roles=broker,controller node.id=1 controller.listener.names=CONTROLLER \
    "listeners=PLAINTEXT://$address,CONTROLLER://127.0.0.1:$controller_port" \
    "advertised.listeners=PLAINTEXT://$address" "controller.quorum.voters=1@127.0.0.1:$controller_port" \
    offsets.topic.{num.partitions,replication.factor}=1 \
    share.coordinator.state.topic.{num.partitions,replication.factor,min.isr}=1 \
    group.initial.rebalance.delay.ms=0 "log.dirs=$1" "${@:2}" >"$scratch/server.properties"
}

# start_server COMMAND...: runs it in the background, and waits until it listens on $port.
start_server() {
  "$@" >>"$scratch/server.log" 2>&1 &
  server=$!
  for _ in $(seq 2400); do
    if is_listening "$port"; then return; fi
    kill -0 "$server" 2>/dev/null || fail "$1 ended before it listened"
    sleep 0.05
  done
  fail "$1 did not listen within two minutes"
}

# start_broker LOG_DIRECTORY [KEY=VALUE]...
start_broker() {
  write_properties "$@"
  start_server "$bin/brokerlab-broker" "$scratch/server.properties"
}

# start_kafka LOG_DIRECTORY [KEY=VALUE]...: formats the directory first, unless it has been.
start_kafka() {
  write_properties "$@"
  [ -f "$1/meta.properties" ] || kafka_java kafka.tools.StorageTool format --config "$scratch/server.properties" \
    --cluster-id YnJva2VybGFiLWNsdXN0ZQ >/dev/null
  start_server "$root/scripts/kafka" server "$scratch/server.properties"
}

# stop_server [SIGNAL]
stop_server() {
  kill "-${1:-TERM}" "$server"
  wait "$server" 2>/dev/null || true
}

# kafka_java CLASS_OR_SOURCE_FILE ARGUMENT...
kafka_java() { "$root/scripts/kafka" java "$@"; }

# kafka_tool TopicCommand --list: one of Kafka's tools, against the running server.
kafka_tool() { kafka_java "org.apache.kafka.tools.$1" --bootstrap-server "$address" "${@:2}"; }
