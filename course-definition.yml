# The one list of the course's extensions and stages, in order. docs/cases.md explains the keys.
slug: kafka
name: Build a Kafka broker
short_name: Kafka
kafka_version: 4.4.0
description_md: Build a broker that real Kafka clients use, stage by stage, in any language.

extensions:
  - slug: base
    name: The basics
    description_markdown: Accept connections, frame requests and answer ApiVersions.
  - slug: milestones
    name: Milestones
    description_markdown: Serve what kcat and the Java clients really send. These stages stand between the others.
    requires: [base]
  - slug: topics
    name: Topics
    description_markdown: Read the cluster's metadata log and describe its topics.
    requires: [base]
  - slug: produce
    name: Produce
    description_markdown: Accept records and append them to partition logs.
    requires: [topics]
  - slug: fetch
    name: Fetch
    description_markdown: Serve records to consumers.
    requires: [topics]
  - slug: wire
    name: The wire in full
    description_markdown: Handle everything that real clients put on the wire, and real Kafka on disk.
    requires: [produce, fetch, kcat-consume]
  - slug: clients
    name: Clients and tools
    description_markdown: Add what Kafka's own tools need.
    requires: [wire]
  - slug: groups
    name: Consumer groups
    description_markdown: Share partitions among consumers and remember their progress.
    requires: [clients]
  - slug: share-groups
    name: Share groups
    description_markdown: Turn a log into a queue (KIP-932).
    requires: [clients]
  - slug: storage
    name: Storage
    description_markdown: Build a log that Kafka itself can open.
    requires: [clients]
  - slug: fetch-sessions
    name: Fetch sessions
    description_markdown: Send only what is new (KIP-227).
    requires: [clients]
  - slug: rebootstrap
    name: Rebootstrap
    description_markdown: Send a lost client back to its bootstrap list.
    requires: [clients]
  - slug: durability
    name: Durability
    description_markdown: Lose nothing when the process dies.
    requires: [storage]
  - slug: pressure
    name: Under pressure
    description_markdown: Keep Kafka's promises when many clients race, and when requests come in any order.

stages:
  - slug: bind-port
    primary_extension_slug: base
    size: small
    name: Bind to a port
    difficulty: very_easy
    marketing_md: Listen for TCP connections.
    codecrafters: [vi6]
  - slug: first-reply
    primary_extension_slug: base
    size: small
    name: Send a first reply
    difficulty: very_easy
    marketing_md: Answer a request with a size and a correlation id.
    codecrafters: [nv3]
  - slug: correlation-id
    primary_extension_slug: base
    size: medium
    name: Echo the correlation id
    difficulty: easy
    marketing_md: Read the request header and echo its correlation id.
    codecrafters: [wa6]
  - slug: unsupported-version
    primary_extension_slug: base
    size: small
    name: Refuse an unsupported version
    difficulty: easy
    marketing_md: Answer a version that you do not speak with error 35.
    codecrafters: [nc5]
  - slug: api-versions
    primary_extension_slug: base
    size: small
    name: Answer ApiVersions
    difficulty: medium
    marketing_md: Tell a client which APIs and versions you serve.
    codecrafters: [pv1]
  - slug: serial-requests
    primary_extension_slug: base
    size: small
    name: Serve several requests
    difficulty: easy
    marketing_md: Keep a connection open for one request after another.
    codecrafters: [nh4]
  - slug: concurrent-clients
    primary_extension_slug: base
    size: small
    name: Serve several clients
    difficulty: medium
    marketing_md: Let no client wait for another.
    codecrafters: [sk0]
  - slug: framing
    primary_extension_slug: base
    size: small
    name: Frame the byte stream
    difficulty: medium
    marketing_md: Handle requests that are split, pipelined or large.
    hardening: true

  - slug: kcat-brokers
    primary_extension_slug: milestones
    size: medium
    split_from: metadata
    name: Meet kcat
    difficulty: easy
    marketing_md: Answer a first Metadata request, so that `kcat -L` finds your broker.

  - slug: advertise-describe
    primary_extension_slug: topics
    size: small
    name: Advertise DescribeTopicPartitions
    difficulty: very_easy
    marketing_md: List a second API in ApiVersions.
    codecrafters: [yk1]
  - slug: describe-unknown-topic
    primary_extension_slug: topics
    size: large
    name: Describe an unknown topic
    difficulty: medium
    marketing_md: Parse a request body and answer with an error.
    codecrafters: [vt6]
  - slug: topic-record
    primary_extension_slug: topics
    size: medium
    split_from: describe-topic
    name: Read a topic's record
    difficulty: easy
    marketing_md: Take a topic's name and id from the metadata log.
  - slug: metadata-batches
    primary_extension_slug: topics
    size: small
    split_from: describe-topic
    name: Walk the batches
    difficulty: medium
    marketing_md: Go through the metadata log batch by batch.
  - slug: describe-topic
    primary_extension_slug: topics
    size: medium
    name: Describe a topic
    difficulty: medium
    marketing_md: Find a topic in the metadata log.
    codecrafters: [ea7]
  - slug: describe-partitions
    primary_extension_slug: topics
    size: small
    name: Describe several partitions
    difficulty: easy
    marketing_md: List every partition of a topic.
    codecrafters: [ku4]
  - slug: describe-topics
    primary_extension_slug: topics
    size: small
    name: Describe several topics
    difficulty: easy
    marketing_md: Answer for several topics, sorted by name.
    codecrafters: [wq2]

  - slug: kcat-topics
    primary_extension_slug: milestones
    size: medium
    split_from: metadata
    name: Show kcat your topics
    difficulty: easy
    marketing_md: List topics and their leaders in Metadata.
    requires: [topics]

  - slug: advertise-produce
    primary_extension_slug: produce
    size: small
    name: Advertise Produce
    difficulty: very_easy
    marketing_md: List Produce in ApiVersions.
    codecrafters: [xz1]
  - slug: produce-invalid-topic
    primary_extension_slug: produce
    size: medium
    name: Refuse an unknown topic
    difficulty: medium
    marketing_md: Parse a Produce request and answer with an error.
    codecrafters: [zf2]
  - slug: produce-validate
    primary_extension_slug: produce
    size: small
    name: Validate topic and partition
    difficulty: easy
    marketing_md: Check the target against the metadata log.
    codecrafters: [gg1]
  - slug: produce-record
    primary_extension_slug: produce
    size: small
    name: Store a record
    difficulty: medium
    marketing_md: Write a record batch to the partition's log.
    codecrafters: [ls8]
  - slug: produce-records
    primary_extension_slug: produce
    size: small
    name: Store several records
    difficulty: easy
    marketing_md: Keep a batch of several records whole.
    codecrafters: [yd8]
    hardening: true
  - slug: produce-partitions
    primary_extension_slug: produce
    size: small
    name: Produce to several partitions
    difficulty: easy
    marketing_md: Give each partition its own log and result.
    codecrafters: [ct4]
  - slug: produce-topics
    primary_extension_slug: produce
    size: small
    name: Produce to several topics
    difficulty: easy
    marketing_md: Serve several topics in one request.
    codecrafters: [ov0]
  - slug: produce-append
    primary_extension_slug: produce
    size: medium
    name: Assign offsets
    difficulty: medium
    marketing_md: Append to a log that has records, and rewrite the base offset.
  - slug: produce-acks
    primary_extension_slug: produce
    size: small
    name: Honour acks
    difficulty: easy
    marketing_md: Reply, stay silent or refuse, as the producer asks.

  - slug: advertise-fetch
    primary_extension_slug: fetch
    size: small
    name: Advertise Fetch
    difficulty: very_easy
    marketing_md: List Fetch in ApiVersions.
    codecrafters: [gs0]
  - slug: fetch-nothing
    primary_extension_slug: fetch
    size: small
    name: Fetch no topics
    difficulty: easy
    marketing_md: Answer a Fetch that asks for nothing.
    codecrafters: [dh6]
  - slug: fetch-unknown-topic
    primary_extension_slug: fetch
    size: medium
    name: Fetch an unknown topic
    difficulty: medium
    marketing_md: Answer an unknown topic id with an error.
    codecrafters: [hn6]
  - slug: fetch-empty-topic
    primary_extension_slug: fetch
    size: small
    name: Fetch an empty topic
    difficulty: easy
    marketing_md: Find a topic by its id.
    codecrafters: [cm4]
  - slug: fetch-from-disk
    primary_extension_slug: fetch
    size: small
    name: Fetch from disk
    difficulty: medium
    marketing_md: Send a partition's batches as they are stored.
    codecrafters: [eg2, fd8]
  - slug: fetch-partitions
    primary_extension_slug: fetch
    size: small
    name: Fetch several partitions
    difficulty: medium
    marketing_md: Serve several topics and partitions, with their watermarks.
  - slug: fetch-offsets
    primary_extension_slug: fetch
    size: small
    name: Fetch from an offset
    difficulty: medium
    marketing_md: Start at the batch that holds the offset.
  - slug: fetch-limits
    primary_extension_slug: fetch
    size: small
    name: Keep to byte limits
    difficulty: medium
    marketing_md: Stay within a fetch's limits, and still make progress.
  - slug: fetch-long-poll
    primary_extension_slug: fetch
    size: medium
    name: Wait for records
    difficulty: hard
    marketing_md: Hold a fetch until records arrive or its time is up.
    requires: [produce]

  - slug: kcat-produce
    primary_extension_slug: milestones
    size: medium
    split_from: list-offsets
    name: Produce with kcat
    difficulty: medium
    marketing_md: Take records in the version that kcat sends.
    requires: [kcat-topics, produce, fetch]
  - slug: kcat-consume
    primary_extension_slug: milestones
    size: medium
    split_from: list-offsets
    name: Consume with kcat
    difficulty: medium
    marketing_md: Find a partition's ends, and fetch as kcat does.
    requires: [kcat-produce]

  - slug: flexible-fields
    primary_extension_slug: wire
    size: small
    name: Flexible fields
    difficulty: medium
    marketing_md: Handle tagged fields, null client ids and long lengths.
    hardening: true
  - slug: older-api-versions
    primary_extension_slug: wire
    size: small
    split_from: older-versions
    name: Every version of ApiVersions
    difficulty: easy
    marketing_md: Negotiate with clients of any age.
  - slug: older-produce
    primary_extension_slug: wire
    size: small
    split_from: older-versions
    name: Every version of Produce
    difficulty: medium
    marketing_md: Take records from producers of any age.
  - slug: older-versions
    primary_extension_slug: wire
    size: small
    name: Every version of Fetch
    difficulty: medium
    marketing_md: Serve consumers of any age.
  - slug: bad-requests
    primary_extension_slug: wire
    size: small
    name: Survive bad requests
    difficulty: medium
    marketing_md: Close a bad connection and go on serving the others.
    hardening: true
  - slug: real-metadata-log
    primary_extension_slug: wire
    size: small
    name: Read Kafka's own metadata log
    difficulty: medium
    marketing_md: Read a metadata log as Kafka writes it.

  - slug: metadata
    primary_extension_slug: clients
    size: medium
    name: Answer Metadata
    difficulty: medium
    marketing_md: Tell clients where the brokers and partitions are.
  - slug: list-offsets
    primary_extension_slug: clients
    size: medium
    name: Answer ListOffsets
    difficulty: medium
    marketing_md: Find an offset by time, in every version.
  - slug: create-topics
    primary_extension_slug: clients
    size: large
    name: Create topics
    difficulty: hard
    marketing_md: Write new topics to the metadata log.
  - slug: delete-topics
    primary_extension_slug: clients
    size: medium
    name: Delete topics
    difficulty: medium
    marketing_md: Remove a topic, and let its name be used again.
  - slug: add-partitions
    primary_extension_slug: clients
    size: medium
    name: Add partitions
    difficulty: easy
    marketing_md: Grow a topic.
  - slug: describe-configs
    primary_extension_slug: clients
    size: large
    split_from: configs
    name: Describe configs
    difficulty: medium
    marketing_md: Say what a topic's settings are, and where each comes from.
  - slug: alter-configs
    primary_extension_slug: clients
    size: medium
    split_from: configs
    name: Alter configs
    difficulty: medium
    marketing_md: Change a topic's settings, all or nothing.
  - slug: configs
    primary_extension_slug: clients
    size: medium
    name: Configure groups
    difficulty: medium
    marketing_md: Store settings for groups, and list what has settings.
  - slug: describe-pages
    primary_extension_slug: clients
    size: medium
    name: Describe in pages
    difficulty: medium
    marketing_md: Page through partitions with a cursor.
  - slug: find-coordinator
    primary_extension_slug: clients
    size: medium
    name: Find a coordinator
    difficulty: easy
    marketing_md: Name the broker that coordinates a group.

  - slug: commit-offsets
    primary_extension_slug: groups
    size: large
    name: Commit offsets
    difficulty: medium
    marketing_md: Store, return and delete a group's offsets.
  - slug: join-group
    primary_extension_slug: groups
    size: medium
    split_from: classic-groups
    name: Join a group
    difficulty: medium
    marketing_md: Let one member join, lead and get its assignment.
  - slug: group-heartbeat
    primary_extension_slug: groups
    size: medium
    split_from: classic-groups
    name: Stay and leave
    difficulty: medium
    marketing_md: Answer heartbeats, fence strangers and let a member leave.
  - slug: second-member
    primary_extension_slug: groups
    size: medium
    split_from: classic-groups
    name: Rebalance
    difficulty: hard
    marketing_md: Hold a join until every member has joined again.
  - slug: classic-groups
    primary_extension_slug: groups
    size: medium
    name: Finish the classic protocol
    difficulty: medium
    marketing_md: Elect a protocol, and survive rounds that are interrupted.
  - slug: member-expiry
    primary_extension_slug: groups
    size: medium
    name: Expire members
    difficulty: medium
    marketing_md: Remove a member that has gone silent.
  - slug: static-members
    primary_extension_slug: groups
    size: medium
    name: Keep static members
    difficulty: medium
    marketing_md: Let a member restart without a rebalance.
  - slug: consumer-heartbeat
    primary_extension_slug: groups
    size: large
    split_from: consumer-protocol
    name: Assign on the broker
    difficulty: medium
    marketing_md: Let one member join, commit and leave with a single request (KIP-848).
  - slug: consumer-reconcile
    primary_extension_slug: groups
    size: medium
    split_from: consumer-protocol
    name: Hand partitions over
    difficulty: hard
    marketing_md: Reconcile several members, one heartbeat at a time.
  - slug: consumer-protocol
    primary_extension_slug: groups
    size: medium
    name: Finish the consumer protocol
    difficulty: medium
    marketing_md: Follow topics and regexes, assign by range, and keep static members.
  - slug: describe-groups
    primary_extension_slug: groups
    size: medium
    name: List and describe groups
    difficulty: medium
    marketing_md: Show groups to an operator.
  - slug: delete-groups
    primary_extension_slug: groups
    size: small
    name: Delete groups
    difficulty: easy
    marketing_md: Delete groups with their offsets, with a result for each.

  - slug: java-consumer
    primary_extension_slug: milestones
    size: small
    name: Serve the Java consumer
    difficulty: easy
    marketing_md: Replay a Java consumer's life in a group.
    requires: [kcat-consume, groups]
    hardening: true

  - slug: share-heartbeat
    primary_extension_slug: share-groups
    size: large
    name: Join a share group
    difficulty: medium
    marketing_md: Track members and assign them partitions.
  - slug: share-session
    primary_extension_slug: share-groups
    size: large
    name: Keep share sessions
    difficulty: medium
    marketing_md: Open, continue and refuse share sessions.
  - slug: share-acquire
    primary_extension_slug: share-groups
    size: large
    name: Acquire records
    difficulty: hard
    marketing_md: Hand each record to one member at a time.
  - slug: share-acknowledge
    primary_extension_slug: share-groups
    size: large
    name: Acknowledge records
    difficulty: hard
    marketing_md: Accept, release and reject records.
  - slug: share-lock-expiry
    primary_extension_slug: share-groups
    size: medium
    name: Expire locks
    difficulty: medium
    marketing_md: Deliver a record again when its lock runs out.
  - slug: share-close
    primary_extension_slug: share-groups
    size: medium
    name: Let members go
    difficulty: medium
    marketing_md: Release records when a session ends, and drop silent members.
  - slug: share-v2
    primary_extension_slug: share-groups
    size: small
    name: Limit and renew
    difficulty: medium
    marketing_md: Acquire an exact number of records, and renew locks.
  - slug: share-admin
    primary_extension_slug: share-groups
    size: large
    name: Administer share groups
    difficulty: medium
    marketing_md: Describe groups, and read and move their offsets.
  - slug: share-delete
    primary_extension_slug: share-groups
    size: small
    split_from: delete-groups
    name: Delete share groups
    difficulty: easy
    marketing_md: Delete a share group, and keep group ids apart.
    requires: [groups]

  - slug: batch-validation
    primary_extension_slug: storage
    size: large
    name: Validate batches
    difficulty: medium
    marketing_md: Check a batch's CRC, counts, size and timestamps.
  - slug: compression
    primary_extension_slug: storage
    size: medium
    name: Accept compressed batches
    difficulty: medium
    marketing_md: Look inside gzip, snappy, lz4 and zstd batches.
  - slug: idempotence
    primary_extension_slug: storage
    size: large
    name: Append exactly once
    difficulty: hard
    marketing_md: Recognise a resent batch, after which the Java producer works.
  - slug: segments
    primary_extension_slug: storage
    size: medium
    name: Roll segments
    difficulty: medium
    marketing_md: Split a log into files.
  - slug: indexes
    primary_extension_slug: storage
    size: large
    name: Index the log
    difficulty: hard
    marketing_md: Write Kafka's offset and time indexes.
  - slug: delete-records
    primary_extension_slug: storage
    size: medium
    name: Delete records
    difficulty: medium
    marketing_md: Move a log's start forward.
  - slug: retention
    primary_extension_slug: storage
    size: medium
    name: Apply retention
    difficulty: medium
    marketing_md: Drop old segments by time and by size.

  - slug: java-producer
    primary_extension_slug: milestones
    size: small
    name: Serve the Java producer
    difficulty: easy
    marketing_md: Replay what an idempotent Java producer sends.
    requires: [kcat-consume, storage]
    hardening: true

  - slug: session-open
    primary_extension_slug: fetch-sessions
    size: medium
    name: Open a fetch session
    difficulty: medium
    marketing_md: Create, check and close sessions.
  - slug: session-incremental
    primary_extension_slug: fetch-sessions
    size: large
    name: Fetch incrementally
    difficulty: hard
    marketing_md: Reply with only the partitions that have news.
  - slug: session-cache
    primary_extension_slug: fetch-sessions
    size: medium
    name: Bound the session cache
    difficulty: medium
    marketing_md: Decide what to do when the cache is full.
  - slug: session-log-start
    primary_extension_slug: fetch-sessions
    size: small
    name: Tell a session what was deleted
    difficulty: easy
    marketing_md: Count a moved log start as news.
    requires: [delete-records]
    hardening: true

  - slug: rebootstrap-identity
    primary_extension_slug: rebootstrap
    size: small
    name: Check who the client meant
    difficulty: easy
    marketing_md: Refuse a client that meant another cluster or node.
  - slug: rebootstrap-metadata
    primary_extension_slug: rebootstrap
    size: small
    name: Ask for a rebootstrap
    difficulty: easy
    marketing_md: Send error 129 in Metadata (KIP-1102).
    synthetic: true

  - slug: restart
    primary_extension_slug: durability
    size: large
    name: Survive a restart
    difficulty: medium
    marketing_md: Keep topics, configs, records and producers.
  - slug: crash-recovery
    primary_extension_slug: durability
    size: large
    name: Recover from a crash
    difficulty: hard
    marketing_md: Cut a torn tail and rebuild lost indexes.
  - slug: durable-groups
    primary_extension_slug: durability
    size: large
    name: Keep groups
    difficulty: hard
    marketing_md: Store commits and members in a log.
    requires: [groups]
  - slug: durable-share
    primary_extension_slug: durability
    size: large
    name: Keep share state
    difficulty: hard
    marketing_md: Store acknowledgements and delivery counts in a log.
    requires: [share-groups, durable-groups]

  - slug: racing-producers
    primary_extension_slug: pressure
    size: small
    name: Race producers and fetches
    difficulty: hard
    marketing_md: Keep one log, and wake every fetch, when many clients send at once.
    requires: [fetch-long-poll, produce-acks]
    hardening: true
  - slug: racing-admins
    primary_extension_slug: pressure
    size: small
    name: Race administrators
    difficulty: hard
    marketing_md: Let one creator win, and lose no config edit.
    requires: [clients]
    hardening: true
  - slug: racing-retries
    primary_extension_slug: pressure
    size: small
    name: Race retries, rolls and sessions
    difficulty: hard
    marketing_md: Store a repeat once, move the start only forward, and accept an epoch once.
    requires: [storage, fetch-sessions]
    hardening: true
  - slug: long-walk
    primary_extension_slug: pressure
    size: small
    name: Take a long walk
    difficulty: medium
    marketing_md: Stay right through hundreds of requests about the same few topics.
    requires: [storage, fetch-sessions]
    hardening: true
  - slug: churning-groups
    primary_extension_slug: pressure
    size: medium
    name: Hold a group together
    difficulty: hard
    marketing_md: Keep a group's promises while its members come and go at once.
    hardening: true
    requires: [groups]
  - slug: churning-queues
    primary_extension_slug: pressure
    size: medium
    name: Hold a queue together
    difficulty: hard
    marketing_md: Give a record to one worker at a time, however they race.
    hardening: true
    requires: [share-groups]
  - slug: kill-loop
    primary_extension_slug: pressure
    size: small
    name: Be killed again and again
    difficulty: hard
    marketing_md: Keep all that was acknowledged, through kills among busy clients.
    requires: [durability]
    hardening: true
