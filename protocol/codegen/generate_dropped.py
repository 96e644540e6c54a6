"""Writes the tables of the versions that Kafka has dropped. Usage: generate_dropped.py SCHEMA_FILE OUTPUT"""

import json
import sys
from pathlib import Path

import tables
from model import read_message

if __name__ == "__main__":
    messages = [read_message(facts, "api") for facts in json.loads(Path(sys.argv[1]).read_text())]
    Path(sys.argv[2]).write_text("\n".join([*tables.source(messages, "dropped_schemas"), ""]))
