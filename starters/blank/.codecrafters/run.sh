#!/bin/sh
# Starts the broker. The tester runs this for each launch, with the path of server.properties.
# As on CodeCrafters, it runs as if it lay in the project's root.
project=$(dirname "$0")
# FILL IN: replace this line and all below it with the command that starts your broker, such as:
#   exec "$project/build/broker" "$@"
echo "There is no broker yet. Edit $project/.codecrafters/run.sh so that it starts yours. README.md says how." >&2
exit 1
