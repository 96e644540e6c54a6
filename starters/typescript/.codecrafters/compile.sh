#!/bin/sh
# Builds the broker. The tester runs this once in the project's root, before the first launch.
set -e
if ! node -e 'process.exit(process.features.typescript ? 0 : 1)'; then
  echo "This needs a Node.js that runs TypeScript: 22.18 or later. See README.md." >&2
  exit 1
fi
# Node.js runs the sources as they are, and ignores their types. After `npm install`, this checks them.
if [ -x node_modules/.bin/tsc ]; then node_modules/.bin/tsc; fi
