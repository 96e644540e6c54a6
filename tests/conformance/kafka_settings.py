"""kafka_settings.py CLASSES DEFAULTS: every setting is in exactly one class, and every entry of a class is Kafka's."""

import sys
from fnmatch import fnmatchcase
from pathlib import Path

import yaml

classes = yaml.safe_load(Path(sys.argv[1]).read_text())
keys = [line.lstrip("#").partition("=")[0] for line in Path(sys.argv[2]).read_text().splitlines()]
entries = {name: list(classes[name]) for name in ("read", "read_as_text", "fixed")}
entries["no_effect"] = [pattern for patterns in classes["no_effect"].values() for pattern in patterns]

problems = []
counts = dict.fromkeys(entries, 0)
for key in keys:
    found = [name for name, patterns in entries.items() if any(fnmatchcase(key, each) for each in patterns)]
    if len(found) == 1:
        counts[found[0]] += 1
    else:
        problems.append(f"{key} is in these classes: {found}")
for patterns in entries.values():
    problems += [f"Kafka has no {each}" for each in patterns if not any(fnmatchcase(key, each) for key in keys)]
if problems:
    sys.exit("\n".join(problems))
print(f"ok: {len(keys)} settings are classified: {counts}")
