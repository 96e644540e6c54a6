#!/bin/sh
# Starts the broker. The tester runs this for each launch, with the path of server.properties.
# As on CodeCrafters, it runs as if it lay in the project's root.
project=$(dirname "$0")
# With diagnostics on, each broker that the tester kills would leave a socket and two pipes in /tmp.
export DOTNET_EnableDiagnostics="${DOTNET_EnableDiagnostics:-0}"
exec dotnet "$project/bin/broker/Broker.dll" "$@"
