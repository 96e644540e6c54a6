# Mistakes in record batches, on disk and in a fetch. Each must be named.
- name: offset-is-not-rewritten
  stage: produce-append
  case: continues-the-offsets
  says: the offset was not rewritten
  edits: [{reply: Produce, disk: {files: "*.log", each_batch: true, at: 0, write: "0000000000000000"}}]

- name: writes-to-the-wrong-file
  stage: produce-record
  case: stores-the-batch
  says: [written to the wrong path, /0.log]
  edits: [{reply: Produce, disk: {files: "*.log", rename: 0.log}}]

- name: writes-to-the-wrong-partition
  stage: produce-record
  case: stores-the-batch
  says: written to the wrong path
  edits:
    - {request: Produce, set: TopicData.PartitionData.Index, to: 0}
    - {reply: Produce, copy: Responses.PartitionResponses.Index, from: Request.TopicData.PartitionData.Index}

- name: stores-a-crc-of-the-wrong-polynomial
  stage: produce-record
  case: stores-the-batch
  says: "is the wrong polynomial"
  edits: [{reply: Produce, disk: {files: "*.log", crc: zlib}}]

- name: stores-a-crc-of-the-wrong-range
  stage: produce-record
  case: stores-the-batch
  says: "is CRC-32C over the wrong range: from byte 61"
  edits: [{reply: Produce, disk: {files: "*.log", crc: 61}}]

- name: calls-a-sound-batch-corrupt
  stage: produce-record
  case: stores-the-batch
  says: [has the right CRC, the wrong polynomial, over the wrong range]
  edits: [{reply: Produce, set: Responses.PartitionResponses.ErrorCode, to: 2}]

- name: overwrites-the-log
  stage: produce-append
  case: continues-the-offsets
  says: open it for appending
  edits: [{reply: Produce, after: 2, disk: {files: "*.log", last_batch_only: true}}]

- name: fetches-from-the-start
  stage: fetch-offsets
  case: starts-at-the-offset
  says: too early
  edits: [{request: Fetch, set: Topics.Partitions.FetchOffset, to: 0}]

- name: fetches-the-last-batch-only
  stage: fetch-from-disk
  case: sends-every-batch
  says: Yours ends with Kafka's batches, but the first
  edits: [{reply: Fetch, keep: Responses.Partitions.Records, last: 1}]
