"""A codec made from `brokerlab schema --json` and Kafka's primitive types, with no knowledge of any message."""

import struct
import uuid

NUMBERS = dict(BOOLEAN="?", INT8="b", INT16="h", UINT16="H", INT32="i", UINT32="I", INT64="q", FLOAT64="d")


def varint(number):
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + varint(number >> 7)


def read_varint(stream):
    byte = stream.read(1)[0]
    return byte if byte < 128 else byte - 128 + (read_varint(stream) << 7)


def codec(layout):
    """Gives encode(value) and decode(stream)."""
    kind = layout["type"]
    if kind in NUMBERS:
        number = struct.Struct(">" + NUMBERS[kind])
        return number.pack, lambda stream: number.unpack(stream.read(number.size))[0]
    if kind == "UUID":
        return lambda value: uuid.UUID(value).bytes, lambda stream: str(uuid.UUID(bytes=stream.read(16)))
    if kind == "STRUCT":
        return struct_codec(layout)
    if kind == "NULLABLE_STRUCT":
        encode, decode = struct_codec(layout)
        return (
            lambda value: b"\xff" if value is None else b"\1" + encode(value),
            lambda stream: decode(stream) if stream.read(1) == b"\1" else None,
        )
    return sized_codec(layout)


def sized_codec(layout):
    kind = layout["type"]
    if kind.startswith("COMPACT_"):
        write_length, read_length = lambda length: varint(length + 1), lambda stream: read_varint(stream) - 1
    else:
        write_length, read_length = codec({"type": "INT16" if kind.endswith("STRING") else "INT32"})
    item = codec(layout["items"]) if "items" in layout else None

    def encode(value):
        if value is None:
            return write_length(-1)
        if item:
            return write_length(len(value)) + b"".join(map(item[0], value))
        content = value.encode() if kind.endswith("STRING") else bytes.fromhex(value)
        return write_length(len(content)) + content

    def decode(stream):
        if (length := read_length(stream)) < 0:
            return None
        if item:
            return [item[1](stream) for _ in range(length)]
        return stream.read(length).decode() if kind.endswith("STRING") else stream.read(length).hex()

    return encode, decode


def struct_codec(layout):
    fixed = [(field, *codec(field)) for field in layout["fields"] if "tag" not in field]
    tagged = {field["tag"]: (field["name"], *codec(field)) for field in layout["fields"] if "tag" in field}

    def encode(value):
        out = b"".join(write(value.get(field["name"], field["default"])) for field, write, _ in fixed)
        tags = {tag: write(value[name]) for tag, (name, write, _) in tagged.items() if name in value}
        if layout["flexible"]:
            out += varint(len(tags)) + b"".join(varint(tag) + varint(len(data)) + data for tag, data in tags.items())
        return out

    def decode(stream):
        value = {field["name"]: read(stream) for field, _, read in fixed}
        for _ in range(read_varint(stream) if layout["flexible"] else 0):
            name, _, read = tagged[read_varint(stream)]
            read_varint(stream)
            value[name] = read(stream)
        return value

    return encode, decode
