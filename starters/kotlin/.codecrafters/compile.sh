#!/bin/sh
# Builds the broker. The tester runs this once in the project's root, before the first launch.
set -e
# The compiler takes seconds even for one file, so it runs only if a source or this script has changed.
sources=$(find src .codecrafters/compile.sh -type f -exec cksum {} + | sort)
if [ -f build/broker.jar ] && [ "$sources" = "$(cat build/sources 2>/dev/null)" ]; then exit 0; fi
rm -f build/sources
kotlinc -J-XX:TieredStopAtLevel=1 src -jvm-target 17 -include-runtime -d build/broker.jar
printf '%s\n' "$sources" >build/sources
