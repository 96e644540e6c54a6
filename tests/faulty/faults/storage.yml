# Validation, producers, segments and their removal.
- name: accepts-a-bad-crc
  stage: batch-validation
  case: checks-the-crc
  says: ErrorCode
  edits: [{reply: Produce, set: "Responses.PartitionResponses[ErrorCode=2].ErrorCode", to: 0}]

- name: hides-the-append-time
  stage: batch-validation
  case: stamps-the-append-time
  says: LogAppendTimeMs
  edits: [{reply: Produce, set: Responses.PartitionResponses.LogAppendTimeMs, to: -1}]

- name: never-looks-inside
  stage: compression
  case: counts-inside
  says: ErrorCode
  edits: [{reply: Produce, set: "Responses.PartitionResponses[ErrorCode=87].ErrorCode", to: 0}]

- name: gives-everybody-one-producer-id
  stage: idempotence
  case: gives-out-ids
  says: ProducerId
  edits: [{reply: InitProducerId, stale: ProducerId}]

- name: accepts-a-gap
  stage: idempotence
  case: refuses-a-gap
  says: ErrorCode
  edits: [{reply: Produce, set: "Responses.PartitionResponses[ErrorCode=45].ErrorCode", to: 0}]

- name: keeps-only-the-first-segment
  stage: segments
  case: rolls-by-size
  says: .log
  edits: [{reply: Produce, disk: {files: "*[1-9].log", remove: true}}]

- name: writes-no-index
  stage: indexes
  case: indexes-offsets
  says: .index
  edits: [{reply: Produce, disk: {files: "*.index", empty: true}}]

- name: writes-no-time-index
  stage: indexes
  case: keeps-the-greatest-time
  says: .timeindex
  edits: [{reply: Produce, disk: {files: "*.timeindex", empty: true}}]

- name: deletes-one-record-too-many
  stage: delete-records
  case: moves-the-start
  says: LowWatermark
  edits: [{request: DeleteRecords, add: Topics.Partitions.Offset, by: 1}]

- name: fetches-never-show-the-start
  stage: delete-records
  case: moves-the-start
  says: LogStartOffset
  edits: [{reply: Fetch, set: Responses.Partitions.LogStartOffset, to: 0}]

- name: retains-everything
  stage: retention
  case: deletes-by-size
  says: Offset
  settings: {log.retention.check.interval.ms: 300000}
