from mistake import Mistake

SEQUENCES = "racing-retries/stores-a-racing-repeat-once"
ROLLS = "racing-retries/rolls-between-racing-appends"
START = "racing-retries/moves-the-start-only-forward"
SESSIONS = "racing-retries/keeps-waiting-sessions-apart"
SLOTS = "racing-retries/keeps-the-session-cache-bounded"

ACKS = '    acks = request["acks"]\n'
# Finds the one partition of a storm's Produce, and its batch's header.
PRODUCE = """    import asyncio
    from storage.batches import split_batches
    data = request["topics"][0]["partitions"][0]
    log = broker.cluster.find_partition(request["topics"][0], data["index"]).log
    header = next(split_batches(data["records"])).header
"""
DELETE = "    topics = [\n"
DELETION = """    import asyncio
    wanted = request["topics"][0]["partitions"][0]
    log = broker.cluster.find_partition(request["topics"][0], wanted["index"]).log
"""
RESUME = "    session = broker.fetch_sessions.resume(request, by_topic_id)\n"
OPEN = "        session = broker.fetch_sessions.start(request, by_topic_id)\n"
NEWS = '    return {"session_id": session.id, "topics": session.news(topics, takes_turns=True)}'

MISTAKES = [
    Mistake(
        "gives two producers one id",
        "racing-retries/gives-no-id-twice",
        "apis/init_producer_id.py",
        '    return {"producer_id": broker.producer_ids.take(), "producer_epoch": 0}',
        """    import asyncio
    ids = broker.producer_ids
    if ids._next == ids._block_end:
        start = ids._next
        await asyncio.sleep(0)
        ids._next, ids._block_end = start, start + 1000
    return {"producer_id": ids.take(), "producer_epoch": 0}""",
    ),
    Mistake(
        "stores a batch and its repeat, which both passed the check",
        SEQUENCES,
        "apis/produce.py",
        ACKS,
        PRODUCE
        + """    recent = list(log._producers._recent.get(header.producer_id, ()))
    await asyncio.sleep(0)
    if recent:
        log._producers._recent[header.producer_id].clear()
        log._producers._recent[header.producer_id].extend(recent)
"""
        + ACKS,
    ),
    Mistake(
        "takes a new producer for unknown twice",
        SEQUENCES,
        "apis/produce.py",
        ACKS,
        PRODUCE
        + """    if header.producer_id not in log._producers._recent:
        await asyncio.sleep(0)
        log._producers._recent.pop(header.producer_id, None)
"""
        + ACKS,
    ),
    Mistake(
        "lets an old epoch in after a newer one",
        SEQUENCES,
        "apis/produce.py",
        ACKS,
        PRODUCE
        + """    known = log._producers._recent
    before = known[header.producer_id][-1] if header.producer_id in known else None
    await asyncio.sleep(0)
    if before and before.producer_epoch == header.producer_epoch < known[header.producer_id][-1].producer_epoch:
        log._producers.remember(before)
"""
        + ACKS,
    ),
    Mistake(
        "rolls to a segment that is named for an earlier end",
        ROLLS,
        "apis/produce.py",
        ACKS,
        PRODUCE
        + """    from storage.segment import Segment
    if not log.segments[-1].has_room(header, 400, 2**40):
        base_offset = log.end_offset
        await asyncio.sleep(0)
        log.segments.append(Segment(log._directory, base_offset))
"""
        + ACKS,
    ),
    Mistake(
        "keeps the batch that it is checking where another request overwrites it",
        ROLLS,
        "apis/produce.py",
        ACKS,
        PRODUCE
        + """    if header.codec:
        broker.inflating = data["records"]
        await asyncio.sleep(0)
        data["records"] = broker.inflating
"""
        + ACKS,
    ),
    Mistake(
        "moves the start back to the lesser of two offsets",
        START,
        "apis/delete_records.py",
        DELETE,
        DELETION
        + """    if wanted["offset"] > log.start_offset:
        await asyncio.sleep(0)
        log.start_offset = min(log.start_offset, wanted["offset"])
"""
        + DELETE,
    ),
    Mistake(
        "empties a log that has grown since it was found to end at the offset",
        START,
        "apis/delete_records.py",
        DELETE,
        DELETION
        + """    if wanted["offset"] == log.end_offset:
        await asyncio.sleep(0)
        log.delete_before(log.end_offset)
"""
        + DELETE,
    ),
    Mistake(
        "empties a log that has gained a fresh batch since it was found expired",
        "racing-retries/expires-only-what-is-old",
        "retention.py",
        "            partition.log.delete_before(_first_offset_to_keep(partition.log, settings))",
        """            import asyncio
            log = partition.log
            if log.start_offset < _first_offset_to_keep(log, settings) == log.end_offset:
                asyncio.get_running_loop().call_later(0.001, lambda log=log: log.delete_before(log.end_offset))""",
    ),
    Mistake(
        "raises a session's epoch only after the wait",
        SESSIONS,
        "apis/fetch.py",
        RESUME,
        RESUME
        + """    import asyncio
    session.next_epoch = request["session_epoch"]
    await asyncio.sleep(0)
    session.next_epoch = request["session_epoch"] + 1
""",
    ),
    Mistake(
        "answers a waiting fetch for the session that was used last",
        SESSIONS,
        "apis/fetch.py",
        NEWS,
        """    latest = max(broker.fetch_sessions._sessions.values(), key=lambda each: each.used_at)
    return {"session_id": session.id, "topics": latest.news(topics, takes_turns=True)}""",
    ),
    Mistake(
        "brings back a session that was closed while its fetch waited",
        SLOTS,
        "apis/fetch.py",
        NEWS,
        "    import asyncio\n    await asyncio.sleep(0)\n    broker.fetch_sessions._sessions[session.id] = session\n"
        + NEWS,
    ),
    Mistake(
        "gives the last free slot to several sessions",
        SLOTS,
        "apis/fetch.py",
        OPEN,
        OPEN
        + """        if session:
            import asyncio
            del broker.fetch_sessions._sessions[session.id]
            await asyncio.sleep(0)
            broker.fetch_sessions._sessions[session.id] = session
""",
    ),
]
