"""Writes the tables that describe every message to the tester. protocol/reflect/schema.hpp declares their types."""

import json

from model import Field, Message

FAMILIES = {"metadata": "metadata_record", "data": "data"}


def family(message: Message) -> str:
    if message.folder == "api":
        return message.kind
    return FAMILIES.get(message.folder) or message.folder + message.kind.replace("coordinator-", "_")


def field_table(fields: tuple[Field, ...], lines: list[str]) -> str:
    """Appends the table of these fields, after those of the structs below them, and returns its name."""
    if not fields:
        return "{}"
    rows = []
    for field in fields:
        members = field_table(field.fields or (), lines)
        kind = "structure" if field.fields is not None else field.type.replace("bool", "boolean")
        rows.append(
            f'  {{"{field.name}", FieldType::{kind}, {str(field.is_array).lower()}, {field.layout()}, '
            f"{json.dumps(field.default or '')}, {members}}},"
        )
    name = f"fields_{len(lines)}"
    lines += [f"constexpr FieldSchema {name}[] = {{", *rows, "};"]
    return name


def source(messages: list[Message], function: str = "all_schemas") -> list[str]:
    lines = ['#include "protocol/reflect/schema.hpp"', "namespace protocol {", "namespace {"]
    rows = [
        f'  {{"{message.name}", Family::{family(message)}, {message.key}, {message.versions.cpp()}, '
        f"{message.flexible.cpp()}, {field_table(message.fields, lines)}}},"
        for message in messages
    ]
    lines += ["constexpr MessageSchema messages[] = {", *rows, "};", "}"]
    return [*lines, f"std::span<const MessageSchema> {function}() {{ return messages; }}", "}"]
