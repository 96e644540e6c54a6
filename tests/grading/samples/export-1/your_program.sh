#!/bin/sh
# Builds the broker and starts it.
set -e
"$(dirname "$0")/.codecrafters/compile.sh" >&2
exec "$(dirname "$0")/.codecrafters/run.sh" "$@"
