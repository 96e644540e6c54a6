#!/usr/bin/env bash
# kafka-python's own producer and consumer tests, but for those that need transactions.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"

need_packages python3-venv
version=3.0.13
suite=$cache/kafka-python-$version
if [ ! -f "$suite/source/test/service.py" ]; then
  python3 -m venv "$suite/venv"
  "$suite/venv/bin/pip" install --quiet pytest pytest-timeout pytest-mock lz4 zstandard python-snappy crc32c xxhash
  "$suite/venv/bin/pip" download --quiet --no-deps --no-binary kafka-python --dest "$scratch" "kafka-python==$version"
  mkdir -p "$suite/source"
  tar -xzf "$scratch"/kafka*python-"$version".tar.gz -C "$suite/source" --strip-components 1
  # The source package lacks two files, which its tests need only in order to start a Kafka of their own.
  touch "$suite/source/test/__init__.py"
  printf 'from unittest.mock import Mock\nExternalService = SpawnedService = lambda *a: Mock()\n' \
    >"$suite/source/test/service.py"
fi

start_broker "$scratch/logs" group.min.session.timeout.ms=1000
cd "$suite/source"
# One test checks that the client guesses this version. It tells 4.3 from 4.2 by DescribeLogDirs, which is not served.
KAFKA_ROOT=. KAFKA_URI=kafka://$address KAFKA_VERSION=4.2.0 "$suite/venv/bin/python" -m pytest -q --tb=short \
  --show-capture=no test/integration/test_{producer,consumer}_integration.py -k 'not transactional' | tee "$scratch/output"
expect_contains "the counts that Kafka gets" "31 passed, 1 skipped" "$(tail -n 3 "$scratch/output")"
