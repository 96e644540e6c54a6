"""A small client for tests: any request as a dict, by the schemas in protocol/. It shares no code with the broker."""

import json
import socket
import struct
import weakref
from functools import cache
from pathlib import Path
from typing import Any

SCHEMAS = Path(__file__).resolve().parents[2] / "protocol/schemas/api"
NUMBERS = {"bool": ">?", "int8": ">b", "int16": ">h", "uint16": ">H", "int32": ">i", "int64": ">q"}
NUMBERS["float64"] = ">d"
Json = dict[str, Any]


@cache
def schema(name: str) -> Json:
    found: Json = json.loads((SCHEMAS / f"{name}.json").read_text())
    return found


def within(versions: str, version: int) -> bool:
    first, _, last = versions.rstrip("+").partition("-")
    return versions != "none" and int(first) <= version and (versions.endswith("+") or version <= int(last or first))


def varint(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + varint(number >> 7)


class Source:
    def __init__(self, data: bytes) -> None:
        self.data, self.position = data, 0

    def take(self, size: int) -> bytes:
        self.position += size
        assert self.position <= len(self.data), "the bytes end too soon"
        return self.data[self.position - size : self.position]

    def number(self, layout: str) -> int:
        return int(struct.unpack(layout, self.take(struct.calcsize(layout)))[0])

    def varint(self) -> int:
        byte = self.take(1)[0]
        return byte if byte < 128 else byte & 127 | self.varint() << 7

    def skip_tags(self) -> None:
        for _ in range(self.varint()):
            self.varint()
            self.take(self.varint())


class Codec:
    """One message at one version. Tagged fields are neither sent nor read."""

    def __init__(self, name: str, version: int) -> None:
        self.schema, self.version = schema(name), version
        self.flexible = within(self.schema["flexibleVersions"], version)

    def fields(self, of: Json) -> list[Json]:
        common = {entry["name"]: entry for entry in self.schema.get("commonStructs", [])}
        fields = (of if "fields" in of else common[of["type"].removeprefix("[]")])["fields"]
        return [field for field in fields if within(field["versions"], self.version) and "tag" not in field]

    def length(self, kind: str, size: int) -> bytes:
        return varint(size + 1) if self.flexible else struct.pack(">h" if kind == "string" else ">i", size)

    def encode(self, field: Json, kind: str, value: Any) -> bytes:
        if kind in NUMBERS:
            usual = str(field.get("default", 0)).lower().replace("true", "1").replace("false", "0")
            return struct.pack(NUMBERS[kind], int(usual, 0) if value is None else value)
        if kind == "uuid":
            return bytes(value or 16)
        if field.get("type") == kind and kind[0].isupper() and "nullableVersions" in field:
            return b"\xff" if value is None else b"\1" + self.encode({"fields": self.fields(field)}, kind, value)
        if value is None:
            return self.length(kind, -1 if within(field.get("nullableVersions", "none"), self.version) else 0)
        if kind.startswith("[]"):
            return self.length(kind, len(value)) + b"".join(self.encode(field, kind[2:], entry) for entry in value)
        if kind in ("string", "bytes", "records"):
            data: bytes = value.encode() if kind == "string" else value
            return self.length(kind, len(data)) + data
        parts = [self.encode(inner, inner["type"], value.get(inner["name"])) for inner in self.fields(field)]
        return b"".join(parts) + b"\0" * self.flexible

    def decode(self, field: Json, kind: str, source: Source) -> Any:
        if kind in NUMBERS:
            return source.number(NUMBERS[kind])
        if kind == "uuid":
            return source.take(16)
        if kind.startswith("[]") or kind in ("string", "bytes", "records"):
            size = source.varint() - 1 if self.flexible else source.number(">h" if kind == "string" else ">i")
            if size < 0:
                return None
            if kind.startswith("[]"):
                return [self.decode(field, kind[2:], source) for _ in range(size)]
            return source.take(size).decode() if kind == "string" else source.take(size)
        if field.get("type") == kind and "nullableVersions" in field and source.number(">b") < 0:
            return None
        value = {inner["name"]: self.decode(inner, inner["type"], source) for inner in self.fields(field)}
        if self.flexible:
            source.skip_tags()
        return value


class Connection:
    def __init__(self, port: int) -> None:
        self.socket = socket.create_connection(("127.0.0.1", port), timeout=60)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.stream = self.socket.makefile("rb")
        weakref.finalize(self, self.socket.close)

    def send(self, api: str, version: int, **body: Any) -> None:
        codec = Codec(f"{api}Request", version)
        header = struct.pack(">hhih", codec.schema["apiKey"], version, 1, 4) + b"test" + b"\0" * codec.flexible
        frame = header + codec.encode(codec.schema, "message", body)
        self.socket.sendall(struct.pack(">i", len(frame)) + frame)

    def read(self, size: int) -> bytes:
        data = self.stream.read(size)
        if len(data) < size:
            raise ConnectionResetError("the broker closed the connection")
        return data

    def receive(self, api: str, version: int) -> Json:
        codec = Codec(f"{api}Response", version)
        source = Source(self.read(int.from_bytes(self.read(4), "big"))[4:])
        if codec.flexible:
            source.skip_tags()
        reply: Json = codec.decode(codec.schema, "message", source)
        return reply

    def ask(self, api: str, version: int, **body: Any) -> Json:
        self.send(api, version, **body)
        return self.receive(api, version)
