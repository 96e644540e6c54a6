#!/bin/sh
# Starts the broker. The tester runs this for each launch, with the path of server.properties.
exec "$(dirname "$0")/../build/bin/brokerlab-broker" "$@"
