from mistake import Mistake

MISTAKES = [
    Mistake(
        "reads a tag as one byte",
        "flexible-fields/skips-tags-in-every-struct",
        "wire.py",
        "self.unsigned_varint()  # The tag",
        "self.take(1)",
    ),
    Mistake(
        "reads a tagged field's size as one byte",
        "flexible-fields/skips-a-long-tagged-field",
        "wire.py",
        "self.take(self.unsigned_varint())",
        "self.take(self.take(1)[0])",
    ),
    Mistake(
        "writes 128 as a varint of one byte",
        "flexible-fields/takes-a-long-name",
        "wire.py",
        "while value >= 0x80:",
        "while value > 0x80:",
    ),
    Mistake(
        "counts a string's length in characters",
        "flexible-fields/counts-bytes-not-letters",
        "wire.py",
        "else len(encoded))",
        'else len(value or ""))',
    ),
    Mistake(
        "takes Fetch v12 for a version that is not flexible",
        "older-versions/fetches-at-every-version",
        "apis/fetch.py",
        "first_flexible=12",
        "first_flexible=13",
    ),
    Mistake(
        "leaves the log start offset out of Produce v5",
        "older-produce/produces-at-every-version",
        "apis/produce.py",
        "INT64, since=5",
        "INT64, since=6",
    ),
    Mistake(
        "checks the name of the client's software but not its version",
        "older-api-versions/checks-the-software-labels",
        "apis/api_versions.py",
        "for label in labels)",
        "for label in labels[:1])",
    ),
    Mistake(
        "lets the name of the client's software end in a dash",
        "older-api-versions/takes-the-labels-of-real-clients",
        "apis/api_versions.py",
        "([a-zA-Z0-9.-]*[a-zA-Z0-9])?",
        "[a-zA-Z0-9.-]*",
    ),
    Mistake(
        "serves Produce v2",
        "older-produce/closes-on-the-oldest-produce",
        "apis/produce.py",
        "min_version=3",
        "min_version=2",
    ),
    Mistake(
        "refuses a dash in the name of the client's software",
        "older-api-versions/takes-the-labels-of-real-clients",
        "apis/api_versions.py",
        "[a-zA-Z0-9.-]*",
        "[a-zA-Z0-9.]*",
    ),
    Mistake(
        "waits for the bytes of a request of any size",
        "bad-requests/closes-on-a-bad-size",
        "server.py",
        "0 < size <= MAX_REQUEST_BYTES",
        "0 < size",
    ),
    Mistake(
        "serves a version that is newer than it knows",
        "bad-requests/closes-on-an-unsupported-version",
        "api.py",
        "self.min_version <= version <= self.max_version",
        "self.min_version <= version and (version <= self.max_version or self.key != 18)",
    ),
    Mistake(
        "dies a moment after it has a reply for a client that has gone",
        "bad-requests/survives-a-client-that-leaves-its-reply",
        "server.py",
        "            if reply is not None:\n",
        "            if outgoing.is_closing():\n"
        "                await asyncio.sleep(0.02)\n"
        "                __import__('os')._exit(141)\n"
        "            if reply is not None:\n",
    ),
    Mistake(
        "dies a moment after a client leaves in the middle of a size",
        "bad-requests/survives-a-reset",
        "server.py",
        "    except (asyncio.IncompleteReadError, ConnectionError):\n",
        "    except asyncio.IncompleteReadError as cut:\n"
        "        if cut.partial:\n"
        "            await asyncio.sleep(0.02)\n"
        "            __import__('os')._exit(1)\n"
        "    except ConnectionError:\n",
    ),
    Mistake(
        "reads only the first segment of the metadata log",
        "real-metadata-log/finds-topics-among-other-records",
        "metadata_log.py",
        "self._log.entries_from(0)",
        "self._log.segments[0].entries_from(0)",
    ),
    Mistake(
        "reads only the last segment of the metadata log",
        "real-metadata-log/reads-every-segment",
        "metadata_log.py",
        "self._log.entries_from(0)",
        "self._log.segments[-1].entries_from(0)",
    ),
    Mistake(
        "still knows a removed topic by its id",
        "real-metadata-log/forgets-a-deleted-topic",
        "cluster.py",
        'self.topics_by_id.pop(record["topic_id"])',
        'self.topics_by_id[record["topic_id"]]',
    ),
    Mistake(
        "gives a partition to the last topic that was created",
        "real-metadata-log/finds-later-partitions",
        "cluster.py",
        'self.topics_by_id[record["topic_id"]], record',
        "[*self.topics_by_id.values()][-1], record",
    ),
    Mistake(
        "accepts _ in the name of the client's software",
        "older-api-versions/checks-the-software-labels",
        "apis/api_versions.py",
        "[a-zA-Z0-9.-]*",
        "[a-zA-Z0-9._-]*",
    ),
    Mistake(
        "lets the name of the client's software start with a dot",
        "older-api-versions/checks-the-software-labels",
        "apis/api_versions.py",
        'r"[a-zA-Z0-9](',
        'r"[a-zA-Z0-9.](',
    ),
    Mistake(
        "reads the count of tagged fields as one byte",
        "flexible-fields/counts-past-127",
        "wire.py",
        "range(self.unsigned_varint() if",
        "range(self.take(1)[0] if",
    ),
    Mistake(
        "writes no varint of more than two bytes",
        "flexible-fields/writes-a-length-of-three-bytes",
        "wire.py",
        "while value >= 0x80:\n"
        "            self.data.append(value & 0x7F | 0x80)\n"
        "            value >>= 7\n"
        "        self.data.append(value)",
        "if value >= 0x80:\n"
        "            self.data.append(value & 0x7F | 0x80)\n"
        "            value >>= 7\n"
        "        self.data.append(value & 0x7F)",
    ),
    Mistake(
        "skips a tagged field that is longer than its frame",
        "bad-requests/closes-on-a-length-that-lies",
        "wire.py",
        "self.take(self.unsigned_varint())",
        "self.take(min(self.unsigned_varint(), self.remaining))",
    ),
    Mistake(
        "takes a request that lacks its last tagged fields for whole",
        "bad-requests/closes-on-a-length-that-lies",
        "wire.py",
        "if self.flexible else 0):",
        "if self.flexible and self.remaining else 0):",
    ),
    Mistake(
        "closes on a size of exactly 100 MiB",
        "bad-requests/closes-on-a-bad-size",
        "server.py",
        "0 < size <= MAX",
        "0 < size < MAX",
    ),
]
