#!/usr/bin/env bash
# `test --attach` serves a C broker in gdb and a Python broker in pdb, as the lesson of correlation-id says.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"
need_packages gdb make gcc
need_command python3 python3

BROKERLAB_BIN=$bin python3 -B "$root/tests/conformance/debuggers.py" --verbose
