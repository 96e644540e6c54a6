#!/bin/sh
# Builds the broker. The tester runs this once in the project's root, before the first launch.
set -e
# Zig compiles its own build system on first use. This leaves that unoptimized, which takes seconds and not minutes.
# It does not change how the broker is compiled.
ZIG_DEBUG_CMD=1 zig build
