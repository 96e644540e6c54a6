"""Checks that the inspector gives back what Exchanges.java put in, and prints the exchanges that Kafka has dropped.

Usage: compare.py BROKERLAB TODAYS_EXCHANGES OLD_EXCHANGES
"""

import json
import subprocess
import sys
from pathlib import Path

brokerlab, *files = sys.argv[1:]
todays, old = ([json.loads(line) for line in Path(file).read_text().splitlines()] for file in files)
kept = {(exchange["key"], exchange["version"]) for exchange in todays}
dropped = [exchange for exchange in old if (exchange["key"], exchange["version"]) not in kept]
exchanges = [exchange for exchange in todays if exchange["stable"]] + dropped

sent = [(exchange, direction) for exchange in exchanges for direction in ("request", "response")]
pasted = "\n".join(exchange[direction]["hex"] for exchange, direction in sent)
run = subprocess.run([brokerlab, "inspect", "--json"], input=pasted, text=True, capture_output=True, check=False)
if run.stderr:
    sys.exit(run.stderr)
for (exchange, direction), line in zip(sent, run.stdout.splitlines(), strict=True):
    expected = {"direction": direction, "api": exchange["api"], "version": exchange["version"]}
    expected["body"] = exchange[direction]["body"]
    if {key: json.loads(line)[key] for key in expected} != expected:
        sys.exit(f"expected {json.dumps(expected)}\ngot {line}")

print(f"ok: {len(exchanges)} versions, {len(dropped)} of them dropped, read as Kafka wrote them", file=sys.stderr)
for exchange in dropped:
    print(json.dumps({key: exchange[key] for key in ("api", "version", "request", "response")}, separators=(",", ":")))
