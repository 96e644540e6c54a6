from mistake import Mistake

CASE = "kill-loop/keeps-all-that-was-acknowledged"
LOADS = "            self._replay()\n            self._compact()\n"
STORES = "self._journal.put(self._key, (self.end_offset, as_runs(counts)))"

MISTAKES = [
    Mistake(
        "empties its journal when it has loaded it, and writes all of it again at the first change",
        CASE,
        "storage/journal.py",
        LOADS,
        """            self._replay()
            path.write_bytes(b"")
            self._bytes_until_compaction = -2 * SLACK_BYTES
""",
    ),
    Mistake(
        "loads what it saved at its last clean stop, though it has been killed since",
        CASE,
        "storage/journal.py",
        "        if path.exists():\n",
        """        saved = path.with_suffix(".saved")
        __import__("atexit").register(lambda: saved.write_bytes(path.read_bytes()))
        if saved.exists():
            path.write_bytes(saved.read_bytes())
        if path.exists():
""",
    ),
    Mistake(
        "gives the same producer ids after its second restart as after its first",
        CASE,
        "storage/producers.py",
        "write_number(self._path, self._next + IDS_PER_BLOCK)",
        "write_number(self._path, IDS_PER_BLOCK)",
        says="A producer id is never given twice",
    ),
    Mistake(
        "replays only the finished segments into its producers' state",
        CASE,
        "storage/log.py",
        "            self._producers.remember(entry.header)\n",
        """            if entry.header.base_offset < self.segments[-1].base_offset:
                self._producers.remember(entry.header)
""",
    ),
    Mistake(
        "stores a queue's start offset, but not which later records are finished",
        CASE,
        "share/partition.py",
        STORES,
        "self._journal.put(self._key, (self.start_offset, []))",
        says="is never delivered again",
    ),
    Mistake(
        "stores a locked record as finished",
        CASE,
        "share/partition.py",
        STORES,
        "counts = (each for each in counts if not self._unfinished[each[0]].holder)\n        " + STORES,
        says="no fetch gets it any more",
    ),
    Mistake(
        "writes the changes of topics only at a clean stop",
        CASE,
        "metadata_log.py",
        "        self._log.append(Batch.of_values(values, now_ms()), self._leader_epoch)\n",
        """        self.unwritten = getattr(self, "unwritten", [])
        self.unwritten.append(Batch.of_values(values, now_ms()))
        __import__("atexit").register(lambda: self._log.append(self.unwritten.pop(0), self._leader_epoch))
""",
        says="growth or config of a topic lasts",
    ),
]
