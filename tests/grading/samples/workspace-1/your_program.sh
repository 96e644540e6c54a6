#!/bin/sh
# Builds the broker and runs it: ./your_program.sh [server.properties]
set -e
here=$(dirname "$0")
"$here/.codecrafters/compile.sh"
exec "$here/.codecrafters/run.sh" "$@"
