#!/bin/sh
# Starts the broker. The tester runs this for each launch, with the path of server.properties.
# As on CodeCrafters, it runs as if it lay in the project's root.
project=$(dirname "$0")
exec java -XX:TieredStopAtLevel=1 -cp "$project/build/broker.jar" MainKt "$@"
