from mistake import Mistake

MISTAKES = [
    Mistake(
        "forgets the start offset at a restart",
        "restart/keeps-the-start",
        "storage/log.py",
        "        write_number(self._directory / START_OFFSET_FILE, offset)\n",
        "",
    ),
    Mistake(
        "gives out producer ids from 0 again",
        "restart/keeps-producers",
        "storage/producers.py",
        "self._block_end = read_number(path)",
        "self._block_end = 0",
    ),
    Mistake(
        "gives out the same producer ids after a second restart",
        "restart/keeps-later-changes",
        "storage/producers.py",
        "self._next + IDS_PER_BLOCK)",
        "IDS_PER_BLOCK)",
    ),
    Mistake(
        "replays only the last segment's producers",
        "restart/keeps-later-changes",
        "storage/log.py",
        "self.entries_from(self.start_offset):\n            self._producers",
        "self.segments[-1].entries:\n            self._producers",
    ),
    Mistake(
        "sorts segments by their offsets as text, so that 14 comes before 2",
        "restart/keeps-later-changes",
        "storage/log.py",
        'sorted(int(path.stem) for path in self._directory.glob("*.log"))',
        'sorted((int(path.stem) for path in self._directory.glob("*.log")), key=str)',
    ),
    Mistake(
        "brings a deleted config back at a restart",
        "restart/keeps-later-changes",
        "cluster.py",
        "self._apply(self._metadata_log.replay())",
        'self._apply(each for each in self._metadata_log.replay() if each[1].get("value", "") is not None)',
    ),
    Mistake(
        "deletes a topic's files when it replays the deletion of an earlier one of that name",
        "restart/keeps-later-changes",
        "cluster.py",
        "        del self.topics_by_name[topic.name]\n",
        "        del self.topics_by_name[topic.name]\n"
        "        shutil.rmtree(self._directory(topic.name, 0), ignore_errors=True)\n",
    ),
    Mistake(
        "keeps added partitions only in memory",
        "restart/keeps-later-changes",
        "cluster.py",
        "        self._commit(changes)\n",
        "        if topic.partitions:\n"
        '            self._apply((kind, record | {"leader_epoch": 0}) for kind, record in changes)\n'
        "        else:\n"
        "            self._commit(changes)\n",
    ),
    Mistake(
        "does not check CRCs at a start",
        "crash-recovery/cuts-at-a-bad-crc",
        "storage/segment.py",
        "if batch.header.crc != batch.true_crc():",
        "if False:",
    ),
    Mistake(
        "checks the CRC of only a segment's last batch",
        "crash-recovery/cuts-at-a-bad-crc",
        "storage/segment.py",
        "if batch.header.crc != batch.true_crc():",
        "if self.size + batch.header.size == len(data) and batch.header.crc != batch.true_crc():",
    ),
    Mistake(
        "leaves the bad bytes in the file",
        "crash-recovery/cuts-a-torn-tail",
        "storage/segment.py",
        "            os.truncate(self.path, self.size)\n",
        "",
    ),
    Mistake(
        "does not build a lost index again",
        "crash-recovery/rebuilds-indexes",
        "storage/log.py",
        '            segment.write_indexes(settings()["index.interval.bytes"])',
        "            pass",
    ),
    Mistake(
        "keeps the segments that follow a damaged one",
        "crash-recovery/leaves-no-hole",
        "storage/log.py",
        "if not is_whole or (ends_early and not may_have_holes):",
        "if False:",
    ),
    Mistake(
        "lets a crash cut a log to before its start offset",
        "crash-recovery/goes-on-from-the-start",
        "storage/log.py",
        "self.segments.append(Segment(directory, self.start_offset))",
        "pass",
    ),
    Mistake(
        "moves the start offset back to the end of a log that a crash has cut",
        "crash-recovery/goes-on-from-the-start",
        "storage/log.py",
        "self.segments.append(Segment(directory, self.start_offset))",
        "self.start_offset = self.end_offset",
    ),
    Mistake(
        "does not store the count of a delivery whose lock ran out",
        "durable-share/keeps-an-expired-count",
        "share/partition.py",
        "        self._release([offset for offset, each in self._unfinished.items() if each.holder"
        " and each.deadline <= now])",
        "        stored = self._journal.get(self._key)\n"
        "        self._release([offset for offset, each in self._unfinished.items() if each.holder"
        " and each.deadline <= now])\n"
        "        self._journal.put(self._key, stored)",
    ),
    Mistake(
        "stores only a log's first move of its start",
        "restart/keeps-the-start",
        "storage/log.py",
        "        write_number(self._directory / START_OFFSET_FILE, offset)",
        "        if not self.start_offset:\n            write_number(self._directory / START_OFFSET_FILE, offset)",
    ),
    Mistake(
        "keeps the batches of an old epoch when it replays a log",
        "restart/keeps-producers",
        "storage/log.py",
        "            self._producers.remember(entry.header)",
        "            earlier = list(self._producers._recent.get(entry.header.producer_id, ()))\n"
        "            self._producers.remember(entry.header)\n"
        "            if earlier and earlier[-1].producer_epoch != entry.header.producer_epoch:\n"
        "                self._producers._recent[entry.header.producer_id].extendleft(earlier)",
    ),
    Mistake(
        "gives a deleted topic's start offset to the next of that name after a restart",
        "restart/keeps-later-changes",
        "storage/log.py",
        '"start-offset", "producers"',
        '"start-offset", "producers"\n'
        'read_number = lambda path, read=read_number: read(path.parent.with_name(path.parent.name + ".start"))\n'
        "write_number = lambda path, n, write=write_number: write(path.parent.with_name(path.parent.name +"
        ' ".start"), n)',
    ),
    Mistake(
        "does not cut a segment whose first batch is bad",
        "crash-recovery/cuts-a-torn-tail",
        "storage/segment.py",
        "if self.size < len(data):",
        "if 0 < self.size < len(data):",
    ),
    Mistake(
        "stores only the first block of producer ids",
        "restart/outlasts-a-block-of-ids",
        "storage/producers.py",
        "            self._block_end += IDS_PER_BLOCK\n",
        "",
    ),
]
