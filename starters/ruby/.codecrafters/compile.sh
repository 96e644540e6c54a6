#!/bin/sh
# Builds the broker. The tester runs this once in the project's root, before the first launch.
set -e
# Ruby needs no build, so this only looks for syntax errors.
find app -name '*.rb' -exec ruby -e 'ARGV.each { |path| RubyVM::InstructionSequence.compile_file(path) }' {} +
