#!/usr/bin/env python3
"""Derives protocol/schemas/ from Kafka's jars: names, types, versions, tags, defaults and error codes.

Only facts are kept; Kafka's prose is not.

    derive_schemas.py JAR_DIRECTORY SCHEMA_DIRECTORY
    derive_schemas.py --dropped OLD_CLIENT_JAR SCHEMA_DIRECTORY > tester/inspect/dropped_schemas.json

The second form gives the versions of each API that an older jar has and SCHEMA_DIRECTORY lacks.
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


def first_version(versions: str) -> int:
    return int(re.split("[-+]", versions)[0])


def fields_up_to(fields: list[Json], last: int) -> list[Json]:
    """Without those that later versions added, and without defaults that no reader needs."""
    kept = [field for field in fields if first_version(field["versions"]) <= last]
    for field in kept:
        if "tag" not in field:
            field.pop("default", None)
        if "fields" in field:
            field["fields"] = fields_up_to(field["fields"], last)
    return kept


def dropped_schemas(old_jar: Path, schemas: Path) -> Iterator[Json]:
    # An API is known by its key, as Kafka has renamed some.
    current = [json.loads(path.read_text()) for path in schemas.glob("api/*.json")]
    oldest_kept = {(facts["type"], facts["apiKey"]): first_version(facts["validVersions"]) for facts in current}
    for schema in schemas_in(old_jar):
        if schema["type"] not in ("request", "response"):
            continue
        first, newest = first_version(schema["validVersions"]), int(schema["validVersions"].split("-")[-1])
        last = min(newest, oldest_kept.get((schema["type"], schema["apiKey"]), newest + 1) - 1)
        if first <= last:
            facts = message_facts(schema)
            facts.pop("latestVersionUnstable", None)
            yield facts | {"validVersions": f"{first}-{last}", "fields": fields_up_to(facts["fields"], last)}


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
    match sys.argv[1:]:
        case ["--dropped", old_jar, schemas]:
            print("[", ",\n".join(map(one_field_a_line, dropped_schemas(Path(old_jar), Path(schemas)))), "]", sep="\n")
        case [jars, schemas] if jars != "--dropped":
            main(Path(jars), Path(schemas))
        case _:
            sys.exit(__doc__)
