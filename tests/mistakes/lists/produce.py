from mistake import Mistake

MISTAKES = [
    Mistake(
        "gives a batch one offset, however many records it has",
        "produce-append/continues-the-offsets",
        "storage/segment.py",
        "self.entries[-1].header.last_offset + 1 if",
        "self.entries[-1].header.base_offset + 1 if",
    ),
    Mistake(
        "answers with the batch's last offset",
        "produce-append/continues-the-offsets",
        "apis/produce.py",
        '"base_offset": stored.base_offset',
        '"base_offset": stored.last_offset',
    ),
    Mistake(
        "writes over the batches that were there at the start",
        "produce-append/continues-a-stored-log",
        "storage/segment.py",
        "data = self.path.read_bytes()",
        'data = self.path.read_bytes() if "__" in self.path.parent.name else b""',
    ),
    Mistake(
        "takes the end of a log at the start from its first batch",
        "produce-append/continues-a-stored-log",
        "storage/segment.py",
        "                self._remember(batch.header)\n",
        "                self._remember(batch.header._replace(base_offset=self.base_offset))\n",
    ),
    Mistake(
        "takes the partition -1 for the last one",
        "produce-append/fails-one-partition-alone",
        "cluster.py",
        "topic.partitions.get(index)",
        "topic.partitions.get(index if index >= 0 else len(topic.partitions) + index)",
    ),
    Mistake(
        "stays connected after a failure under acks 0",
        "produce-acks/closes-when-acks-0-fails",
        "apis/produce.py",
        'raise HangUpError("a partition failed, and the producer wants no reply")',
        "pass",
    ),
    Mistake(
        "closes the connection under acks 0 only if every partition failed",
        "produce-acks/closes-when-acks-0-fails",
        "apis/produce.py",
        'if any(result["error_code"]',
        'if all(result["error_code"]',
    ),
    Mistake(
        "looks only at the first topic for a failure under acks 0",
        "produce-acks/closes-for-a-later-topic",
        "apis/produce.py",
        "for topic in topics for result",
        "for topic in topics[:1] for result",
    ),
    Mistake(
        "takes any negative acks for -1",
        "produce-acks/refuses-other-acks",
        "apis/produce.py",
        "if acks not in VALID_ACKS:",
        "if acks > 1:",
    ),
    Mistake(
        "under acks 0, stores no topic after one that failed",
        "produce-acks/stores-the-topics-after-a-failure",
        "apis/produce.py",
        '        topics.append(topic | {"partitions": results})\n',
        '        topics.append(topic | {"partitions": results})\n'
        '        if acks == NO_ACKS and any(result["error_code"] for result in results):\n'
        "            break\n",
    ),
]
