#!/bin/sh
# Starts the broker. The tester runs this for each launch, with the path of server.properties.
project=$(dirname "$0")/..
exec python3 -u "$project/app/main.py" "$@"
