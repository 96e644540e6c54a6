"""Reads protocol/schemas/ into the small model that both generators share."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

NEWEST = 32767


@dataclass(frozen=True)
class Versions:
    first: int
    last: int

    @staticmethod
    def parse(text: str) -> "Versions":
        if text == "none":
            return Versions(0, -1)
        if text.endswith("+"):
            return Versions(int(text[:-1]), NEWEST)
        first, _, last = text.partition("-")
        return Versions(int(first), int(last or first))

    def __bool__(self) -> bool:
        return self.first <= self.last

    def cpp(self) -> str:
        if not self:
            return "no_versions"
        return f"since({self.first})" if self.last == NEWEST else f"Versions{{{self.first}, {self.last}}}"


@dataclass(frozen=True)
class Field:
    name: str
    type: str  # of one element, for an array
    is_array: bool
    versions: Versions
    nullable: Versions
    tag: int | None
    never_compact: bool
    default: str | None
    fields: tuple["Field", ...] | None  # set for a struct

    def layout(self) -> str:
        tag = "untagged" if self.tag is None else self.tag
        return f"{{{self.versions.cpp()}, {self.nullable.cpp()}, {tag}, {str(self.never_compact).lower()}}}"


@dataclass(frozen=True)
class Message:
    name: str
    folder: str
    kind: str
    key: int
    versions: Versions
    flexible: Versions
    fields: tuple[Field, ...]


def snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z])", "_", name).lower()


def read_field(facts: dict[str, Any]) -> Field:
    return Field(
        name=facts["name"],
        type=facts["type"].removeprefix("[]"),
        is_array=facts["type"].startswith("[]"),
        versions=Versions.parse(facts["versions"]),
        nullable=Versions.parse(facts.get("nullableVersions", "none")),
        tag=facts.get("tag"),
        never_compact=facts.get("flexibleVersions") == "none",
        default=facts.get("default"),
        fields=tuple(map(read_field, facts["fields"])) if "fields" in facts else None,
    )


def read_message(facts: dict[str, Any], folder: str) -> Message:
    versions = Versions.parse(facts["validVersions"])
    if facts.get("latestVersionUnstable"):  # Kafka does not serve such a version
        versions = Versions(versions.first, versions.last - 1)
    return Message(
        name=facts["name"],
        folder=folder,
        kind=facts["type"],
        key=facts.get("apiKey", -1),
        versions=versions,
        flexible=Versions.parse(facts["flexibleVersions"]),
        fields=tuple(map(read_field, facts["fields"])),
    )


def read_messages(schemas: Path) -> list[Message]:
    return [read_message(json.loads(path.read_text()), path.parent.name) for path in sorted(schemas.glob("*/*.json"))]
