shared:
  ask: &ask {send: ApiVersions v4, body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}}
  produce: &produce {Acks: -1, TimeoutMs: 1500}
cases:
  - name: closes-on-an-unknown-api
    shows: A request with the API key 9999 closes its connection. One that was open before is still served, as is a new one.
    steps:
      - {<<: *ask, on: bystander}
      - raw: "0000000b 270f 0000 0000002a ffff 00"
      - {<<: *ask, on: bystander}
      - {<<: *ask, on: newcomer}
  - name: closes-on-an-unsupported-version
    shows: Only ApiVersions can say "unsupported version". Fetch 99 and Produce 2 close their connections.
    steps:
      - {send: Fetch v16, on: too-new, header: {RequestApiVersion: 99}, body: {}}
      - {send: Produce v3, on: too-old, header: {RequestApiVersion: 2}, body: *produce}
      - *ask
  - name: closes-on-a-bad-size
    shows: A size of -1, of 0 or of more than 100 MiB closes the connection at once, without waiting for that many bytes. One of just 100 MiB does not.
    steps:
      - {raw: "ffffffff", on: negative}
      - {raw: "00000000", on: zero}
      - {raw: "06400001", on: huge}
      - {raw: "06400000", on: largest, listen_ms: 50}
      - disconnect: largest
      - *ask
  - name: closes-on-a-length-that-lies
    shows: An array, a client id or a tagged field that is longer than its frame closes the connection. So does a frame that ends too soon.
    steps:
      - {raw: "00000010 004b 0000 0000002a ffff 00 ffffffff07", on: array}
      - {raw: "0000000c 004b 0000 0000002a 7fff 6162", on: string}
      - {raw: "00000016 004b 0000 0000002a ffff 00 01 0000000a ff 01 07 7f 61 62", on: tagged-field}
      - {send: DescribeTopicPartitions v0, on: last-byte, cut: 1, body: {Topics: [{Name: $topic.missing}]}}
      - {raw: "00000003 0012 00", on: header}
      - *ask
  - name: stores-nothing-of-a-cut-request
    shows: A Produce whose second partition is cut short closes the connection, and not even the first is appended.
    topics: {orders: {partitions: 2}}
    batches: {lost: 2, kept: 1}
    steps:
      - send: Produce v11
        on: cut
        cut: 20
        body:
          <<: *produce
          TopicData:
            - {Name: $topic.orders, PartitionData: [{Index: 1, Records: $batch.lost}, {Index: 0, Records: $batch.lost}]}
      - send: Produce v11
        body: {<<: *produce, TopicData: [{Name: $topic.orders, PartitionData: [{Index: 1, Records: $batch.kept}]}]}
      - disk: {topic: orders, partition: 1}
  - name: survives-a-reset
    shows: Clients that vanish, between requests or in the middle of one, leave the broker serving the others.
    steps:
      - {<<: *ask, on: idle}
      - reset: idle
      - {raw: "00000040 0012 0004", on: half, listen_ms: 50}
      - reset: half
      - {raw: "0000", on: polite, listen_ms: 50}
      - disconnect: polite
      - &settle {pause_ms: 100, note: so that a broker that dies of it has done so}
      - *ask
  - name: survives-a-client-that-leaves-its-reply
    shows: Records arrive for a waiting fetch whose client has gone. Its reply has nowhere to go, and the broker goes on.
    topics: {orders: {}}
    batches: {late: 1}
    steps:
      - send: Fetch v16
        on: gone
        listen_ms: 50
        body:
          MaxWaitMs: 60000
          MinBytes: 1
          Topics: [{TopicId: $id.orders, Partitions: [{Partition: 0, FetchOffset: 0, PartitionMaxBytes: 1048576}]}]
      - reset: gone
      - send: Produce v11
        body: {<<: *produce, TopicData: [{Name: $topic.orders, PartitionData: [{Index: 0, Records: $batch.late}]}]}
      - *settle
      - *ask
