#!/bin/sh
# Builds the broker. The tester runs this once in the project's root, before the first launch.
set -e
# Cabal asks Hackage even when every library is installed. If they all are, an empty configuration keeps it offline.
if CABAL_CONFIG=/dev/null cabal build --dry-run exe:broker >/dev/null 2>&1; then export CABAL_CONFIG=/dev/null; fi
cabal build exe:broker
ln -sf "$(cabal list-bin -v0 exe:broker)" dist-newstyle/broker
