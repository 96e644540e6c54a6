#!/bin/sh
# CodeCrafters runs this from the project's root, where build/ is.
# shellcheck disable=SC2046,SC2086
exec $(dirname $0)/build/kafka "$@"
