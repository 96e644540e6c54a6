#!/bin/sh
# Builds the broker. The tester runs this once in the project's root, before the first launch.
set -e
make --silent
