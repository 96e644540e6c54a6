"""Connections, frames and headers. Each connection is a task that answers its requests in order."""

import asyncio
from functools import partial

from api import Api, HangUpError
from apis import api_versions
from cluster import Cluster
from wire import INT16, INT32, NULLABLE_STRING, MalformedError, Message, Reader, Writer

SIZE = INT32.format
MAX_REQUEST_BYTES = 100 * 1024 * 1024


async def serve(cluster: Cluster) -> None:
    server = await asyncio.start_server(partial(_talk, cluster), "127.0.0.1", cluster.config.port, reuse_address=True)
    print(f"Listening on port {cluster.config.port}.")
    await server.serve_forever()


async def _talk(cluster: Cluster, incoming: asyncio.StreamReader, outgoing: asyncio.StreamWriter) -> None:
    try:
        while True:
            reply = await _answer(cluster, await _read_frame(incoming))
            if reply is not None:
                outgoing.write(SIZE.pack(len(reply)) + reply)
                await outgoing.drain()
    except (asyncio.IncompleteReadError, ConnectionError):
        pass  # The client has left.
    except (HangUpError, MalformedError) as reason:
        print(f"Closing a connection: {reason}.")
    finally:
        outgoing.close()


async def _read_frame(incoming: asyncio.StreamReader) -> bytes:
    (size,) = SIZE.unpack(await incoming.readexactly(SIZE.size))
    if not 0 < size <= MAX_REQUEST_BYTES:
        raise MalformedError(f"a request cannot have {size} bytes")
    return await incoming.readexactly(size)


async def _answer(cluster: Cluster, frame: bytes) -> bytes | None:
    reader = Reader(frame)
    key, version, correlation_id = INT16.read(reader), INT16.read(reader), INT32.read(reader)
    api = api_versions.SERVED.get(key)
    if api is api_versions.API and not api.speaks(version):
        return _encode_reply(api, 0, correlation_id, api_versions.refusal())
    if api is None or not api.speaks(version):
        raise HangUpError(f"version {version} of API {key} is not served")

    NULLABLE_STRING.read(reader)  # The client id, which is never compact.
    reader.version, reader.flexible = version, version >= api.first_flexible
    reader.skip_tagged_fields()
    response = await api.handle(cluster, api.request.read(reader), version)
    return None if response is None else _encode_reply(api, version, correlation_id, response)


def _encode_reply(api: Api, version: int, correlation_id: int, response: Message) -> bytes:
    writer = Writer(version, flexible=version >= api.first_flexible)
    INT32.write(writer, correlation_id)
    if api is not api_versions.API:  # A client must read that header before it knows what the broker speaks.
        writer.no_tagged_fields()
    api.response.write(writer, response)
    return bytes(writer.data)
