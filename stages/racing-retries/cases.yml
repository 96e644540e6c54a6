shared:
  small-segments: &small-segments {partitions: 2, configs: {internal.segment.bytes: 400}}
cases:
  - name: gives-no-id-twice
    shows: Over a thousand InitProducerId requests, on eight connections at once, all get different ids.
    steps:
      - storm: racing-producer-ids
  - name: stores-a-racing-repeat-once
    shows: A batch races with its repeats, its neighbours and a newer epoch, and is stored once and in its turn.
    topics: {orders: *small-segments}
    steps:
      - storm: racing-sequences
  - name: rolls-between-racing-appends
    shows: Plain, compressed and corrupt batches race with each other and with fetches, while segments roll.
    topics: {orders: *small-segments}
    steps:
      - storm: racing-rolls
  - name: moves-the-start-only-forward
    shows: DeleteRecords races with itself, with appends and with fetches, and takes just what it was asked to.
    topics: {orders: *small-segments}
    steps:
      - storm: racing-rolls
        with: {deleters: 3}
  - name: keeps-waiting-sessions-apart
    shows: Four sessions wait at once, each fetch is sent twice, and one of the two gets its own session's news.
    topics: {orders: {partitions: 3}, refunds: {partitions: 2}}
    steps:
      - storm: racing-sessions
  - name: expires-only-what-is-old
    shows: Retention runs every 2 ms among appends, fetches and DeleteRecords, and takes no fresh batch.
    settings: {log.retention.check.interval.ms: 2, log.initial.task.delay.ms: 0}
    # Fifty years, so that a batch of 1970 has expired and one of 2023 has not.
    topics: {orders: {configs: {internal.segment.bytes: 400, retention.ms: 1576800000000}}}
    steps:
      - storm: racing-retention
  - name: keeps-the-session-cache-bounded
    shows: Clients open, replace and close sessions at once. Ids differ, eight slots hold eight, and closed stays closed.
    settings: {max.incremental.fetch.session.cache.slots: 8}
    topics: {orders: {}}
    steps:
      - storm: racing-session-slots
        with: {slots: 8}
