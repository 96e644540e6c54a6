from mistake import Mistake

APPENDS = 'results = [data | _append(broker.cluster, topic, data, acks, call.version) for data in topic["partitions"]]'
WAITS = "        await wait_for_any("

MISTAKES = [
    Mistake(
        "awaits between taking a batch's offset and appending it",
        "produce-append/gives-racing-batches-their-own-offsets",
        "apis/produce.py",
        APPENDS,
        f"""ends = [broker.cluster.find_partition(topic, data["index"]).log.end_offset for data in topic["partitions"]]
        await __import__("asyncio").sleep(0)
        {APPENDS}
        results = [result | {{"base_offset": end}} for result, end in zip(results, ends)]""",
        says="broken promise: An offset has one value.",
    ),
    Mistake(
        "answers with the log's end as it is after an await",
        "racing-producers/shares-one-partition",
        "apis/produce.py",
        APPENDS,
        f"""{APPENDS}
        logs = [broker.cluster.find_partition(topic, result["index"]).log for result in results]
        counts = [log.end_offset - result["base_offset"] for log, result in zip(logs, results)]
        await __import__("asyncio").sleep(0)
        results = [each | {{"base_offset": log.end_offset - n}} for each, log, n in zip(results, logs, counts)]""",
        says="broken promise:",
    ),
    Mistake(
        "lets each request that finds a log unopened open it anew",
        "racing-producers/opens-each-log-once",
        "apis/produce.py",
        APPENDS,
        f"""log = broker.cluster.find_partition(topic, topic["partitions"][0]["index"]).log
        found = None if hasattr(log, "is_open") else list(log.segments[-1].entries)
        if found is not None:
            await __import__("asyncio").sleep(0)
            log.is_open, log.segments[-1].entries = True, found
        {APPENDS}""",
        says="broken promise:",
    ),
    Mistake(
        "stores a batch under acks 0 in the background",
        "racing-producers/mixes-every-kind-of-produce",
        "apis/produce.py",
        '    acks = request["acks"]\n',
        """    acks = request["acks"]
    if acks == NO_ACKS:
        later = lambda: [_append(broker.cluster, t, d, 0, 11) for t in request["topics"] for d in t["partitions"]]
        return __import__("asyncio").get_running_loop().call_soon(later) and None
""",
        says="broken promise:",
    ),
    Mistake(
        "keeps one MinBytes for all waiting fetches",
        "racing-producers/wakes-each-of-many-fetches",
        "apis/fetch.py",
        WAITS,
        """        cluster.min_bytes = min(getattr(cluster, "min_bytes", 1 << 30), request["min_bytes"])
        request = request | {"min_bytes": cluster.min_bytes}
"""
        + WAITS,
        says="broken promise: A fetch waits until it has MinBytes",
    ),
    Mistake(
        "drops all of a partition's waiters when one of them leaves",
        "racing-producers/wakes-each-of-many-fetches",
        "timing.py",
        "signal.waiters.discard(woken)",
        "signal.waiters.discard(woken) if woken.is_set() else signal.waiters.clear()",
        says="broken promise: A waiting fetch wakes",
    ),
    Mistake(
        "awaits between finding too little and joining the waiters",
        "racing-producers/loses-no-wake-up",
        "apis/fetch.py",
        WAITS,
        '        await __import__("asyncio").sleep(0)\n' + WAITS,
        says="broken promise: A waiting fetch wakes",
    ),
    Mistake(
        "lets the timer of a fetch that was woken end the partition's next wait",
        "racing-producers/leaves-no-timer-behind",
        "apis/fetch.py",
        WAITS,
        """        if any(getattr(log, "expired_at", 0) > deadline - request["max_wait_ms"] / 1000 for log in logs):
            return topics
        def expire(logs=logs):
            for log in logs:
                log.expired_at = time.monotonic()
                log.changed.send()
        __import__("asyncio").get_running_loop().call_later(seconds_left, expire)
"""
        + WAITS,
        says="or its own MaxWaitMs is up",
    ),
]
