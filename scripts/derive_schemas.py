#!/usr/bin/env python3
"""Derives protocol/schemas/ from Kafka's jars: names, types, versions, tags, defaults and error codes.

Only facts are kept; Kafka's prose is not. Usage: derive_schemas.py JAR_DIRECTORY OUTPUT_DIRECTORY
"""

import json
import re
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Json = dict[str, Any]

# Which jar's schemas go to which folder. Requests and responses go to api/ instead.
FOLDERS = {
    "kafka-clients": "data",
    "kafka-metadata": "metadata",
    "kafka-group-coordinator": "group",
    "kafka-share-coordinator": "share",
}
FIELD_FACTS = ("name", "type", "versions", "nullableVersions", "taggedVersions", "tag", "flexibleVersions", "default")

LIST_ERRORS = """
public class ListErrors {
    public static void main(String[] arguments) {
        for (var error : org.apache.kafka.common.protocol.Errors.values())
            System.out.println(error.name() + " " + error.code());
    }
}
"""


def schemas_in(jar: Path) -> Iterator[Json]:
    with zipfile.ZipFile(jar) as archive:
        for name in sorted(archive.namelist()):
            if name.endswith(".json"):
                yield json.loads(re.sub(r"^\s*//.*$", "", archive.read(name).decode(), flags=re.MULTILINE))


def field_facts(field: Json, shared: dict[str, list[Json]]) -> Json:
    """One field, with the structs that a message shares between its fields written out in place."""
    facts: Json = {key: field[key] for key in FIELD_FACTS if key in field}
    facts["name"] = facts["name"][0].upper() + facts["name"][1:]
    facts.setdefault("versions", field.get("taggedVersions"))
    if "tag" in facts:
        facts["tag"] = int(facts["tag"])
    if "default" in facts and not isinstance(facts["default"], str):
        facts["default"] = json.dumps(facts["default"])
    members = field.get("fields", shared.get(field["type"].removeprefix("[]")))
    if members is not None:
        facts["fields"] = [field_facts(member, shared) for member in members]
    return facts


def message_facts(schema: Json) -> Json:
    shared = {struct["name"]: struct["fields"] for struct in schema.get("commonStructs", [])}
    facts: Json = {key: schema[key] for key in ("name", "type", "apiKey", "validVersions") if key in schema}
    facts["flexibleVersions"] = schema.get("flexibleVersions", "none")
    if schema.get("latestVersionUnstable"):
        facts["latestVersionUnstable"] = True
    facts["fields"] = [field_facts(field, shared) for field in schema["fields"]]
    return facts


def one_field_a_line(facts: Json, depth: int = 0) -> str:
    indent = "  " * depth
    own = json.dumps({key: value for key, value in facts.items() if key != "fields"})
    if "fields" not in facts:
        return indent + own
    members = ",\n".join(one_field_a_line(member, depth + 1) for member in facts["fields"])
    return f'{indent}{own[:-1]}, "fields": [\n{members}\n{indent}]}}'


def error_codes(jars: Path) -> dict[str, int]:
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch) / "ListErrors.java"
        source.write_text(LIST_ERRORS)
        listing = subprocess.check_output(["java", "-cp", f"{jars}/*", str(source)], text=True)
    return {name: int(code) for name, code in map(str.split, listing.splitlines())}


def main(jars: Path, output: Path) -> None:
    for artifact, folder in FOLDERS.items():
        for schema in schemas_in(next(jars.glob(f"{artifact}-[0-9]*.jar"))):
            if schema["validVersions"] == "none":
                continue
            is_api = schema["type"] in ("request", "response")
            path = output / ("api" if is_api else folder) / f"{schema['name']}.json"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(one_field_a_line(message_facts(schema)) + "\n")
    (output / "errors.json").write_text(json.dumps(error_codes(jars), indent=2) + "\n")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]))
