#!/bin/sh
# Starts the broker. The tester runs this for each launch, with the path of server.properties.
# As on CodeCrafters, it runs as if it were your_program.sh, so $0 lies in the project's root.
project=$(dirname "$0")
exec java -XX:TieredStopAtLevel=1 -cp "$project/build" Main "$@"
