"""The system's snappy, lz4 and zstd libraries. Each is loaded when it is first needed."""

from collections.abc import Callable, Iterator
from ctypes import CDLL, Structure, byref, c_char_p, c_size_t, c_void_p, cast, create_string_buffer, string_at
from ctypes.util import find_library
from functools import cache

from errors import Error, RefusedError
from wire import MalformedError

CHUNK_BYTES = 256 * 1024
LZ4F_VERSION = 100


class ZstdBuffer(Structure):
    _fields_ = (("data", c_void_p), ("size", c_size_t), ("position", c_size_t))


def snappy_block(block: bytes, check_size: Callable[[int], None]) -> bytes:
    """A block says how large it inflates, and `check_size` can refuse that before any memory is taken."""
    snappy, size = _load("snappy"), c_size_t()
    if snappy.snappy_uncompressed_length(block, c_size_t(len(block)), byref(size)):
        raise MalformedError("a snappy block has no length")
    check_size(size.value)
    output = create_string_buffer(size.value)
    if snappy.snappy_uncompress(block, c_size_t(len(block)), output, byref(size)):
        raise MalformedError("a snappy block is damaged")
    return output.raw


def lz4_frames(data: bytes) -> Iterator[bytes]:
    lz4, context = _load("lz4"), c_void_p()
    lz4.LZ4F_createDecompressionContext.restype = lz4.LZ4F_decompress.restype = c_size_t
    if lz4.LZ4F_createDecompressionContext(byref(context), LZ4F_VERSION):
        raise MemoryError
    output, position = create_string_buffer(CHUNK_BYTES), 0
    try:
        while True:
            written, read = c_size_t(CHUNK_BYTES), c_size_t(len(data) - position)
            source = c_void_p(_address(data) + position)
            expected = lz4.LZ4F_decompress(context, output, byref(written), source, byref(read), None)
            if lz4.LZ4F_isError(c_size_t(expected)) or not (read.value or written.value):
                raise MalformedError("an lz4 frame is damaged or cut short")
            position += read.value
            yield string_at(output, written.value)
            if not expected and position == len(data):
                return
    finally:
        lz4.LZ4F_freeDecompressionContext(context)


def zstd_frames(data: bytes) -> Iterator[bytes]:
    zstd = _load("zstd")
    zstd.ZSTD_createDCtx.restype, zstd.ZSTD_decompressStream.restype = c_void_p, c_size_t
    context = c_void_p(zstd.ZSTD_createDCtx())
    if not context:
        raise MemoryError
    output, source = create_string_buffer(CHUNK_BYTES), ZstdBuffer(_address(data), len(data), 0)
    try:
        while True:
            target, position = ZstdBuffer(cast(output, c_void_p), CHUNK_BYTES, 0), source.position
            expected = zstd.ZSTD_decompressStream(context, byref(target), byref(source))
            if zstd.ZSTD_isError(c_size_t(expected)) or not (source.position > position or target.position):
                raise MalformedError("a zstd frame is damaged or cut short")
            yield string_at(output, target.position)
            if not expected and source.position == len(data):
                return
    finally:
        zstd.ZSTD_freeDCtx(context)


def _address(data: bytes) -> int:
    return cast(c_char_p(data), c_void_p).value


@cache
def _load(name: str) -> CDLL:
    path = find_library(name)
    if path is None:
        raise RefusedError(Error.UNSUPPORTED_COMPRESSION_TYPE, f"The library {name} is not installed.")
    return CDLL(path)
