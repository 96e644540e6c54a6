#!/bin/sh
# Builds the broker and runs it: ./your_program.sh [server.properties]
set -e
(cd "$(dirname "$0")" && .codecrafters/compile.sh >&2)
# shellcheck source=/dev/null
. "$(dirname "$0")/.codecrafters/run.sh"
