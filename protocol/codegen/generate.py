"""Generates C++ from the schemas. Usage: generate.py SCHEMA_DIRECTORY OUTPUT_DIRECTORY"""

import json
import sys
from collections import defaultdict  # stage: advertise-describe
from pathlib import Path

import structs  # stage: advertise-describe
import tables  # not exported
from model import Message, read_messages, snake_case


def write(path: Path, lines: list[str]) -> None:
    """Leaves an unchanged file alone, so that nothing is rebuilt for it."""
    text = "\n".join(["// Generated from protocol/schemas/ by protocol/codegen/generate.py.", *lines, ""])
    if not path.exists() or path.read_text() != text:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)


def enumeration(name: str, values: dict[str, int], spelled: dict[str, str]) -> list[str]:
    table = snake_case(name) + "_names"
    return [
        f"enum class {name} : std::int16_t {{",
        *(f"  {spelled[label]} = {value}," for label, value in values.items()),
        "};",
        f"inline constexpr NamedCode {table}[] = {{",
        *(f'  {{{value}, "{label}"}},' for label, value in values.items()),
        "};",
    ]


def codes(messages: list[Message], errors: dict[str, int]) -> list[str]:
    apis = {message.name.removesuffix("Request"): message.key for message in messages if message.kind == "request"}
    return [
        "#pragma once",
        "#include <cstdint>",
        "#include <string_view>",
        "namespace protocol {",
        "struct NamedCode { std::int16_t code; std::string_view name; };",
        *enumeration("ApiKey", apis, {name: snake_case(name) for name in apis}),
        *enumeration("ErrorCode", errors, {name: name.lower() for name in errors}),
        "}",
    ]


def main(schemas: Path, output: Path) -> None:
    messages = read_messages(schemas)
    write(output / "code_tables.hpp", codes(messages, json.loads((schemas / "errors.json").read_text())))
    write(output / "schema_tables.cpp", tables.source(messages))  # not exported

    # stage: advertise-describe
    by_header = defaultdict(list)
    for message in messages:
        if message.kind != "header":  # protocol/header.hpp has those, written out
            by_header[structs.header_name(message)].append(message)
    for name, sharing in by_header.items():
        write(output / "messages" / name, structs.header(sharing))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
