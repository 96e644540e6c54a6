#!/usr/bin/env bash
# Gradescope runs this once, when it builds the image. Install here what your class's brokers are built with.
# They are built by the user nobody, who cannot read /root or /autograder.
set -euo pipefail
apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y python3 g++ make cmake
