#!/bin/sh
ECHO=no exec python3 -IS broker.py "$@"
