#!/bin/sh
# Builds the broker. The tester runs this once in the project's root, before the first launch.
set -e
# FILL IN: put the command that builds your broker below. A language that needs no build needs nothing here.
