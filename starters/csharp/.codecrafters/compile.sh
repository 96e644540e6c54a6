#!/bin/sh
# Builds the broker. The tester runs this once in the project's root, before the first launch.
set -e
export DOTNET_NOLOGO=1 DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=true
# Build servers would go on running after the build.
dotnet build Broker.csproj --configuration Release --output bin/broker --disable-build-servers --nologo --verbosity quiet
