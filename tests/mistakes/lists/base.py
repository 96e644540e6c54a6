from mistake import Mistake

MISTAKES = [
    Mistake(
        "takes one read for the whole of a request",
        "framing/split-request",
        "server.py",
        "return await incoming.readexactly(size)",
        "return await incoming.read(size)",
    ),
    Mistake(
        "takes one read for the whole of the size",
        "framing/split-size",
        "server.py",
        "await incoming.readexactly(SIZE.size))",
        '(await incoming.read(SIZE.size)).ljust(SIZE.size, b"\\0"))',
    ),
    Mistake(
        "refuses a request of over 64 KiB",
        "framing/large-request",
        "server.py",
        "100 * 1024 * 1024",
        "64 * 1024",
    ),
    Mistake(
        "dies a moment after a client that it has served leaves",
        "concurrent-clients/keeps-replies-apart",
        "server.py",
        "        pass  # The client has left.\n",
        '        if "reply" in locals():\n'
        "            await asyncio.sleep(0.02)\n"
        "            __import__('os')._exit(0)\n",
    ),
    Mistake(
        "hangs up at an ApiVersions whose version is negative",
        "unsupported-version/refuses-a-negative-version",
        "server.py",
        "api is api_versions.API and not api.speaks(version)",
        "api is api_versions.API and version > api.max_version",
    ),
]
