"""Writes the typed structs that the broker uses. protocol/decoder.hpp and encoder.hpp read and write them."""

import json

from model import Field, Message, snake_case

SCALARS = {
    "bool": "bool",
    "int8": "std::int8_t",
    "int16": "std::int16_t",
    "uint16": "std::uint16_t",
    "int32": "std::int32_t",
    "uint32": "std::uint32_t",
    "int64": "std::int64_t",
    "float64": "double",
    "string": "std::string",
    "uuid": "Uuid",
    "bytes": "Bytes",
    "records": "Records",
}
KEYWORDS = {"default", "delete", "operator", "register"}


def header_name(message: Message) -> str:
    """A request shares a header with its response, and a record's key with its value."""
    name = message.name.removesuffix("Request").removesuffix("Response")
    if message.kind.startswith("coordinator"):
        name = name.removesuffix("Key").removesuffix("Value") + "Record"
    return snake_case(name) + ".hpp"


def member_name(field: Field) -> str:
    name = snake_case(field.name)
    return name + "_" if name in KEYWORDS else name


def value_type(field: Field) -> str:
    """The member's type, leaving aside whether it may be null."""
    element = SCALARS.get(field.type, field.type)
    if field.type == "int16" and field.name.endswith("ErrorCode"):
        element = "ErrorCode"
    elif field.type == "int32" and field.name.endswith("Ms"):
        element = "WireMillis"
    return f"std::vector<{element}>" if field.is_array else element


def member(field: Field) -> str:
    kind = value_type(field)
    initial = "" if field.default in (None, "null") else field.default
    if initial and field.type == "string":
        initial = json.dumps(initial)
    if field.nullable and field.type != "records":
        initial = "" if field.default == "null" else f"{kind}{{{initial}}}"
        kind = f"std::optional<{kind}>"
    return f"  {kind} {member_name(field)}{{{initial}}};"


def holds_records(fields: tuple[Field, ...]) -> bool:
    return any(field.type == "records" or holds_records(field.fields or ()) for field in fields)


def struct(name: str, fields: tuple[Field, ...], preamble: list[str]) -> list[str]:
    lines = [f"struct {name} {{", *preamble, *map(member, fields)]
    if not holds_records(fields):
        lines.append(f"  bool operator==(const {name}&) const = default;")
    lines.append("  template <class Self, class Visit>")
    lines.append("  static void each_field([[maybe_unused]] Self& self, [[maybe_unused]] Visit& visit) {")
    lines += [f"    visit(self.{member_name(field)}, {field.layout()});" for field in fields if field.tag is None]
    lines.append("  }")
    tagged = sorted((field for field in fields if field.tag is not None), key=lambda field: field.tag or 0)
    if tagged:
        lines.append("  template <class Self, class Visit>")
        lines.append("  static void each_tagged_field(Self& self, Visit&& visit) {")
        lines.append(f"    static const {name} usual;")
        lines += [f"    visit(self.{member_name(f)}, usual.{member_name(f)}, {f.layout()});" for f in tagged]
        lines.append("  }")
    return [*lines, "};"]


def nested_structs(fields: tuple[Field, ...]) -> dict[str, tuple[Field, ...]]:
    """Every struct below these fields, each before its first use."""
    found: dict[str, tuple[Field, ...]] = {}
    for field in fields:
        if field.fields is not None:
            found |= nested_structs(field.fields)
            found[field.type] = field.fields
    return found


def message_struct(message: Message) -> list[str]:
    space = snake_case(message.name) + "_parts"
    nested = nested_structs(message.fields)
    lines = [f"namespace {space} {{"]
    for name, fields in nested.items():
        lines += struct(name, fields, [])
    lines.append("}")
    preamble = [f"  using {name} = {space}::{name};" for name in nested]
    if message.kind == "request":
        preamble.append(f"  using Response = {message.name.removesuffix('Request')}Response;")
    if message.folder == "api":
        preamble.append(f"  static constexpr ApiKey api = ApiKey{{{message.key}}};")
    elif message.key >= 0:
        preamble.append(f"  static constexpr std::int16_t record_type = {message.key};")
    preamble.append(f"  static constexpr Versions valid_versions = {message.versions.cpp()};")
    preamble.append(f"  static constexpr Versions flexible_versions = {message.flexible.cpp()};")
    return lines + struct(message.name, message.fields, preamble)


def header(messages: list[Message]) -> list[str]:
    lines = ["#pragma once", '#include "protocol/message_types.hpp"', "namespace protocol {"]
    for message in sorted(messages, key=lambda message: message.kind == "request"):
        lines += message_struct(message)
    return [*lines, "}"]
