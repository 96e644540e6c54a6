#!/bin/sh
# The workflow runs this before the tests. GitHub's runners have GHC and Cabal, but not the network library.
set -e
cabal update
cabal build --only-dependencies exe:broker
