#!/bin/sh
exec python3 -IS broker.py "$@"
