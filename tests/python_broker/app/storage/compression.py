"""Inflating a batch's records, with any of the four codecs."""

import zlib
from collections.abc import Iterator

from errors import Error, RefusedError
from wire import INT32, MalformedError, Reader

NONE, GZIP, SNAPPY, LZ4, ZSTD = range(5)
MAX_INFLATED_BYTES = 64 * 1024 * 1024
GZIP_FORMAT = 16 + zlib.MAX_WBITS
JAVA_SNAPPY_MAGIC = b"\x82SNAPPY\x00"


def inflate(codec: int, data: bytes) -> bytes:
    if codec == NONE:
        return data
    inflated = bytearray()
    for chunk in _chunks(codec, data):
        inflated += chunk
        _check_size(len(inflated))
    return bytes(inflated)


def _chunks(codec: int, data: bytes) -> Iterator[bytes]:
    if codec == GZIP:
        return _gzip_members(data)
    from storage import native  # Here, so that a start does not wait for ctypes.

    if codec == SNAPPY:
        return (native.snappy_block(block, _check_size) for block in _snappy_blocks(data))
    if codec == LZ4:
        return native.lz4_frames(data)
    if codec == ZSTD:
        return native.zstd_frames(data)
    raise MalformedError(f"there is no codec {codec}")


def _check_size(size: int) -> None:
    if size > MAX_INFLATED_BYTES:
        raise RefusedError(Error.MESSAGE_TOO_LARGE, f"The batch inflates to over {MAX_INFLATED_BYTES} bytes.")


def _gzip_members(data: bytes) -> Iterator[bytes]:
    while data:
        stream = zlib.decompressobj(GZIP_FORMAT)
        try:
            yield stream.decompress(data, MAX_INFLATED_BYTES + 1)
        except zlib.error as error:
            raise MalformedError(f"gzip: {error}") from error
        if not stream.eof:
            raise MalformedError("the gzip stream is cut short")
        data = stream.unused_data


def _snappy_blocks(data: bytes) -> Iterator[bytes]:
    if not data.startswith(JAVA_SNAPPY_MAGIC):
        yield data
        return
    reader = Reader(data)
    reader.take(len(JAVA_SNAPPY_MAGIC) + 2 * INT32.format.size)  # Two versions follow the magic.
    while reader.remaining:
        yield reader.take(INT32.read(reader))
