ladder: sends-only-news
shared:
  # Partition 1 holds the offsets 0 and 1, and partitions 0 and 2 nothing. A new batch is 86 bytes.
  seed: &seed
    topics:
      orders: {partitions: 3, log: {1: [old]}}
    batches: {old: 2, first: 1, second: 1}
  fetch: &fetch {MaxWaitMs: 0, MinBytes: 1, MaxBytes: 52428800}
  next: &next {<<: *fetch, SessionId: $bound.session}
  p0: &p0 {Partition: 0, FetchOffset: 0, PartitionMaxBytes: 1048576}
  p1: &p1 {Partition: 1, FetchOffset: 2, PartitionMaxBytes: 1048576}
  p2: &p2 {Partition: 2, FetchOffset: 0, PartitionMaxBytes: 1048576}
  open: &open
    send: Fetch v16
    note: opens a session at the end of all three partitions
    body: {<<: *fetch, SessionEpoch: 0, Topics: [{TopicId: $id.orders, Partitions: [*p0, *p1, *p2]}]}
    bind: {session: SessionId}
  produce: &produce {Acks: -1, TimeoutMs: 1500}
  produce-to-2: &produce-to-2
    send: Produce v11
    on: producer
    body: {<<: *produce, TopicData: [{Name: $topic.orders, PartitionData: [{Index: 2, Records: $batch.first}]}]}
cases:
  - name: sends-only-news
    shows: The first reply lists every partition. Later ones list only those with news, though the request lists none.
    <<: *seed
    steps:
      - *open
      - {send: Fetch v16, body: {<<: *next, SessionEpoch: 1}}
      - *produce-to-2
      - {send: Fetch v16, body: {<<: *next, SessionEpoch: 2}}
      - send: Fetch v16
        note: the client moves to the end, which is no news to it
        body: {<<: *next, SessionEpoch: 3, Topics: [{TopicId: $id.orders, Partitions: [{<<: *p2, FetchOffset: 1}]}]}
  - name: moves-only-when-told
    shows: A cached offset and byte limit hold until a request changes them, so the same batch comes again.
    topics:
      orders: {partitions: 2, log: {1: [first, second, third]}}
    batches: {first: 1, second: 1, third: 1}
    steps:
      - send: Fetch v16
        body: {<<: *fetch, SessionEpoch: 0, Topics: [{TopicId: $id.orders, Partitions: [{Partition: 1, FetchOffset: 0, PartitionMaxBytes: 86}]}]}
        bind: {session: SessionId}
      - {send: Fetch v16, body: {<<: *next, SessionEpoch: 1}}
      - send: Fetch v16
        body: {<<: *next, SessionEpoch: 2, Topics: [{TopicId: $id.orders, Partitions: [{<<: *p1, FetchOffset: 1}]}]}
      - {send: Fetch v16, body: {<<: *next, SessionEpoch: 3}}
  - name: adds-and-forgets
    shows: An added partition is listed once even without records, and a forgotten one no more.
    topics:
      orders: {partitions: 3}
      refunds: {partitions: 3}
    batches: {first: 1}
    steps:
      - send: Fetch v16
        body: {<<: *fetch, SessionEpoch: 0, Topics: [{TopicId: $id.orders, Partitions: [*p0, *p2]}]}
        bind: {session: SessionId}
      - send: Fetch v16
        body:
          <<: *next
          SessionEpoch: 1
          Topics: [{TopicId: $id.refunds, Partitions: [*p2]}]
          ForgottenTopicsData: [{TopicId: $id.orders, Partitions: [1, 2]}]
      - *produce-to-2
      - {send: Fetch v16, body: {<<: *next, SessionEpoch: 2}}
      - send: Fetch v16
        body: {<<: *next, SessionEpoch: 3, Topics: [{TopicId: $id.orders, Partitions: [*p2]}]}
  - name: closes-when-empty
    shows: Forgetting the last partition, here by name, closes the session. That reply has id 0, and the next error 70.
    <<: *seed
    steps:
      - send: Fetch v12
        body: {<<: *fetch, SessionEpoch: 0, Topics: [{Topic: $topic.orders, Partitions: [*p0, *p1]}]}
        bind: {session: SessionId}
      - {send: Fetch v12, body: {<<: *next, SessionEpoch: 1, ForgottenTopicsData: [{Topic: $topic.orders, Partitions: [0]}]}}
      - {send: Fetch v12, body: {<<: *next, SessionEpoch: 2, ForgottenTopicsData: [{Topic: $topic.orders, Partitions: [1]}]}}
      - {send: Fetch v12, body: {<<: *next, SessionEpoch: 3}}
  - name: repeats-errors
    shows: A partition's error is in every reply until it is mended, and the mending is news.
    <<: *seed
    steps:
      - *open
      - send: Fetch v16
        body: {<<: *next, SessionEpoch: 1, Topics: [{TopicId: $id.orders, Partitions: [{<<: *p1, FetchOffset: 9}]}]}
      - {send: Fetch v16, body: {<<: *next, SessionEpoch: 2}}
      - {send: Fetch v16, body: {<<: *next, SessionEpoch: 3, Topics: [{TopicId: $id.orders, Partitions: [*p1]}]}}
      - {send: Fetch v16, body: {<<: *next, SessionEpoch: 4}}
  - name: tells-a-new-watermark
    shows: A partition whose records do not fit is still listed when its high watermark has moved.
    <<: *seed
    steps:
      - *open
      - send: Produce v11
        on: producer
        body:
          <<: *produce
          TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.first}, {Index: 2, Records: $batch.second}]}]
      - {send: Fetch v16, body: {<<: *next, SessionEpoch: 1, MaxBytes: 86}}
  - name: takes-turns
    shows: When one batch fills a reply, the partition that sent it goes to the back of the line.
    topics:
      orders: {partitions: 3, log: {0: [a1, a2], 1: [b1, b2], 2: [c1, c2]}}
    batches: {a1: 1, a2: 1, b1: 1, b2: 1, c1: 1, c2: 1}
    steps:
      - send: Fetch v16
        body: {<<: *fetch, SessionEpoch: 0, Topics: [{TopicId: $id.orders, Partitions: [{<<: *p0, FetchOffset: 2}, *p1, {<<: *p2, FetchOffset: 2}]}]}
        bind: {session: SessionId}
      - send: Fetch v16
        note: the client seeks to the start of all three
        body: {<<: *next, SessionEpoch: 1, MaxBytes: 86, Topics: [{TopicId: $id.orders, Partitions: [*p0, {<<: *p1, FetchOffset: 0}, *p2]}]}
      - send: Fetch v16
        body: {<<: *next, SessionEpoch: 2, MaxBytes: 86, Topics: [{TopicId: $id.orders, Partitions: [{<<: *p0, FetchOffset: 1}]}]}
      - send: Fetch v16
        body: {<<: *next, SessionEpoch: 3, MaxBytes: 86, Topics: [{TopicId: $id.orders, Partitions: [{<<: *p1, FetchOffset: 1}]}]}
      - send: Fetch v16
        body: {<<: *next, SessionEpoch: 4, MaxBytes: 86, Topics: [{TopicId: $id.orders, Partitions: [{<<: *p2, FetchOffset: 1}]}]}
  - name: waits-on-cached-partitions
    shows: A fetch that lists nothing waits for MaxWaitMs, or until a batch comes for a partition of its session.
    <<: *seed
    steps:
      - *open
      - {send: Fetch v16, body: {<<: *next, SessionEpoch: 1, MaxWaitMs: 250}, timed_ms: 200}
      - {send: Fetch v16, as: poll, body: {<<: *next, SessionEpoch: 2, MaxWaitMs: 8000}}
      - {await: poll, listen_ms: 100}
      - *produce-to-2
      - {await: poll, timed_ms: 6000}
  - name: keeps-its-place-in-line
    shows: A partition keeps its place when a request names it, when it has news but no records, and in the opening reply.
    topics:
      orders: {partitions: 3, log: {0: [a], 1: [b], 2: [c]}}
    batches: {a: 1, b: 1, c: 1, first: 1}
    steps:
      - send: Fetch v16
        body: {<<: *fetch, SessionEpoch: 0, MaxBytes: 86, Topics: [{TopicId: $id.orders, Partitions: [*p0, {<<: *p1, FetchOffset: 0}, *p2]}]}
        bind: {session: SessionId}
      - send: Fetch v16
        note: partition 0 is still first, and then goes to the back
        body: {<<: *next, SessionEpoch: 1, MaxBytes: 86, Topics: [{TopicId: $id.orders, Partitions: [*p0]}]}
      - *produce-to-2
      - send: Fetch v16
        note: partition 1 sends records, and partition 2 only its watermark
        body: {<<: *next, SessionEpoch: 2, MaxBytes: 86}
      - {send: Fetch v16, body: {<<: *next, SessionEpoch: 3, MaxBytes: 86}}
  - name: forgets-after-it-adds
    shows: A partition that one request both lists and forgets is dropped. A session that gains one as it loses all others stays open.
    topics: {orders: {partitions: 3}, refunds: {partitions: 3}}
    batches: {first: 1}
    steps:
      - send: Fetch v12
        body: {<<: *fetch, SessionEpoch: 0, Topics: [{Topic: $topic.orders, Partitions: [*p0]}, {Topic: $topic.refunds, Partitions: [*p0]}]}
        bind: {session: SessionId}
      - *produce-to-2
      - send: Fetch v12
        body:
          <<: *next
          SessionEpoch: 1
          Topics: [{Topic: $topic.orders, Partitions: [*p2]}, {Topic: $topic.refunds, Partitions: [*p2]}]
          ForgottenTopicsData: [{Topic: $topic.orders, Partitions: [0, 2]}, {Topic: $topic.refunds, Partitions: [0]}]
      - send: Fetch v12
        note: a partition that comes back has been told nothing
        body: {<<: *next, SessionEpoch: 2, Topics: [{Topic: $topic.refunds, Partitions: [*p0]}]}
  - name: ignores-a-refused-request
    shows: A request with a wrong epoch neither moves nor forgets a partition.
    <<: *seed
    steps:
      - *open
      - send: Fetch v16
        body:
          <<: *next
          SessionEpoch: 2
          Topics: [{TopicId: $id.orders, Partitions: [{<<: *p1, FetchOffset: 0}]}]
          ForgottenTopicsData: [{TopicId: $id.orders, Partitions: [2]}]
      - *produce-to-2
      - {send: Fetch v16, body: {<<: *next, SessionEpoch: 1}}
  - name: keeps-what-it-told-each
    shows: Two sessions each hear the same news. A session that replaces another has none of its partitions.
    <<: *seed
    steps:
      - *open
      - {<<: *open, bind: {other: SessionId}}
      - *produce-to-2
      - each: {session: [$bound.session, $bound.other]}
        do:
          - send: Fetch v16
            body: {<<: *fetch, SessionId: <session>, SessionEpoch: 1, Topics: [{TopicId: $id.orders, Partitions: [{<<: *p2, FetchOffset: 1}]}]}
      - send: Fetch v16
        body: {<<: *next, SessionEpoch: 0, Topics: [{TopicId: $id.orders, Partitions: [*p0]}]}
        bind: {new: SessionId}
      - *produce-to-2
      - {send: Fetch v16, body: {<<: *fetch, SessionId: $bound.new, SessionEpoch: 1}}
  - name: takes-turns-across-topics
    shows: A new partition joins the end of the line, and all that send records go there, whatever their topics.
    topics:
      orders: {partitions: 3, log: {0: [a], 2: [b]}}
      refunds: {partitions: 3, log: {0: [c], 2: [d]}}
    batches: {a: 1, b: 1, c: 1, d: 1}
    steps:
      - send: Fetch v16
        body: {<<: *fetch, SessionEpoch: 0, Topics: [{TopicId: $id.orders, Partitions: [*p0]}, {TopicId: $id.refunds, Partitions: [*p0, *p2]}]}
        bind: {session: SessionId}
      - send: Fetch v16
        note: two batches fit
        body: {<<: *next, SessionEpoch: 1, MaxBytes: 172, Topics: [{TopicId: $id.orders, Partitions: [*p2]}]}
      - each: {epoch: 2..5}
        do:
          - {send: Fetch v16, body: {<<: *next, SessionEpoch: <epoch>, MaxBytes: 86}}
  - name: follows-a-partition-that-appears
    shows: A partition that does not exist stays in the session, with its error, and is news once it has been added.
    topics: {orders: {partitions: 2}}
    steps:
      - send: Fetch v16
        body: {<<: *fetch, SessionEpoch: 0, Topics: [{TopicId: $id.orders, Partitions: [*p0, *p2]}]}
        bind: {session: SessionId}
      - {send: Fetch v16, body: {<<: *next, SessionEpoch: 1}}
      - {send: CreatePartitions v3, body: {TimeoutMs: 30000, Topics: [{Name: $topic.orders, Count: 3, Assignments: null}]}}
      - send: ListOffsets v7
        retry_on: [3, 5, 6]
        body: {ReplicaId: -1, Topics: [{Name: $topic.orders, Partitions: [{PartitionIndex: 2, Timestamp: -1}]}]}
      - {send: Fetch v16, body: {<<: *next, SessionEpoch: 2}}
  - name: tells-of-a-deleted-topic
    shows: Once its topic is deleted, a partition of the session has an error in every reply.
    topics: {orders: {}}
    rules:
      - api: Fetch
        field: Responses.Partitions.ErrorCode
        is: one_of
        values: [3, 100]
        reason: Kafka remembers the name of a session's topic, and so sends 3. Both errors send the consumer to Metadata.
    steps:
      - send: Fetch v16
        body: {<<: *fetch, SessionEpoch: 0, Topics: [{TopicId: $id.orders, Partitions: [*p0]}]}
        bind: {session: SessionId}
      - {send: DeleteTopics v5, body: {TimeoutMs: 30000, TopicNames: [$topic.orders]}}
      - send: Fetch v16
        until: {Responses.Partitions.ErrorCode: 100}
        body: {<<: *fetch, Topics: [{TopicId: $id.orders, Partitions: [*p0]}]}
      - {send: Fetch v16, body: {<<: *next, SessionEpoch: 1}}
      - {send: Fetch v16, body: {<<: *next, SessionEpoch: 2}}
  - name: keeps-news-through-a-wait
    shows: A watermark that was news when a fetch began to wait is in the reply that a later batch brings about.
    <<: *seed
    steps:
      - *open
      - *produce-to-2
      - send: Fetch v16
        as: poll
        body: {<<: *next, SessionEpoch: 1, MaxWaitMs: 8000, Topics: [{TopicId: $id.orders, Partitions: [{<<: *p2, FetchOffset: 1}]}]}
      - {await: poll, listen_ms: 100}
      - send: Produce v11
        on: producer
        body: {<<: *produce, TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.second}]}]}
      - {await: poll, timed_ms: 6000}
