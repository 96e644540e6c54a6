#!/usr/bin/env bash
# kafkajs, sarama and aiokafka each produce, read in a group, produce more, and read on from the group's commits.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"

need_command go golang-go
need_command npm npm
need_packages python3-venv
sources=$root/tests/conformance/round_trips

kafkajs=$cache/kafkajs-2.2.4
[ -d "$kafkajs/node_modules/kafkajs" ] || npm install --silent --prefix "$kafkajs" kafkajs@2.2.4

aiokafka=$cache/aiokafka-0.15.0
[ -x "$aiokafka/bin/pip" ] || python3 -m venv "$aiokafka"
"$aiokafka/bin/pip" install --quiet aiokafka==0.15.0

sarama=$cache/sarama-1.62.0
mkdir -p "$sarama"
cp "$sources/with_sarama.go" "$sarama/main.go"
(cd "$sarama" && { [ -f go.mod ] || go mod init conformance; } && go get github.com/IBM/sarama@v1.62.0 && go build -o run .)

# Each program takes an address and a name for its topic and group, and prints what it read in each of its two turns.
expected=$'0 1 2 3 4 5\n6 7 8 9'
start_broker "$scratch/logs"
expect_equal kafkajs "$expected" "$(NODE_PATH=$kafkajs/node_modules timeout 120 node "$sources/with_kafkajs.js" "$address" js)"
expect_equal aiokafka "$expected" "$(timeout 120 "$aiokafka/bin/python" "$sources/with_aiokafka.py" "$address" py)"
expect_equal "sarama, usual versions" "$expected" "$(timeout 120 "$sarama/run" "$address" go-usual)"
expect_equal "sarama, newest versions" "$expected" "$(timeout 120 "$sarama/run" "$address" go-newest)"
