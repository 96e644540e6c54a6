#!/bin/sh
# The workflow runs this before the tests, because GitHub's runners have no Elixir. Ubuntu 24.04's is 1.14.
set -e
sudo apt-get update -qq
sudo apt-get install -qq -y --no-install-recommends elixir
