#!/bin/sh
# Builds the broker. The tester runs this once in the project's root, before the first launch.
set -e
# The option +fnu takes file names for UTF-8 where no locale is set, as in a sandbox.
ELIXIR_ERL_OPTIONS="+fnu ${ELIXIR_ERL_OPTIONS:-}" mix escript.build
