- name: sends-null-responses
  stage: fetch-nothing
  case: answers-with-no-topics
  says: Responses
  edits: [{reply: Fetch, overwrite: "Responses:length", with: "00"}]

- name: puts-the-error-at-the-top
  stage: fetch-unknown-topic
  case: echoes-the-id
  says: ErrorCode
  edits: [{reply: Fetch, swap: [ErrorCode, Responses.Partitions.ErrorCode]}]

- name: knows-every-topic
  stage: fetch-empty-topic
  case: finds-the-topic
  says: ErrorCode
  edits: [{reply: Fetch, set: Responses.Partitions.ErrorCode, to: 0}]

- name: sends-one-batch
  stage: fetch-from-disk
  case: sends-every-batch
  says: Records
  edits: [{reply: Fetch, keep: Responses.Partitions.Records, first: 1}]

- name: sends-a-wrong-byte
  stage: fetch-from-disk
  case: sends-one-batch
  says: Records
  edits: [{reply: Fetch, bump: Responses.Partitions.Records, by: 1}]

- name: high-watermark-is-0
  stage: fetch-partitions
  case: reports-the-watermarks
  says: HighWatermark
  passes: [fetch-from-disk]
  edits: [{reply: Fetch, set: Responses.Partitions.HighWatermark, to: 0}]

- name: high-watermark-is-the-last-offset
  stage: fetch-partitions
  case: reports-the-watermarks
  says: HighWatermark
  edits: [{reply: Fetch, add: Responses.Partitions.HighWatermark, by: -1}]

- name: prefers-replica-0
  stage: fetch-partitions
  case: reports-the-watermarks
  says: PreferredReadReplica
  passes: [fetch-from-disk]
  edits: [{reply: Fetch, set: Responses.Partitions.PreferredReadReplica, to: 0}]

- name: fetch-swaps-index-and-error
  stage: fetch-partitions
  case: reports-the-watermarks
  passes: [fetch-from-disk]
  edits: [{reply: Fetch, exchange: [Responses.Partitions.PartitionIndex, Responses.Partitions.ErrorCode]}]

- name: serves-one-partition
  stage: fetch-partitions
  case: serves-several-topics
  passes: [fetch-from-disk]
  edits: [{request: Fetch, keep: Topics.Partitions, first: 1}]

- name: serves-one-topic
  stage: fetch-partitions
  case: serves-several-topics
  passes: [fetch-from-disk]
  edits: [{request: Fetch, keep: Topics, first: 1}]

- name: sends-null-records
  stage: fetch-partitions
  case: sends-empty-records
  says: Records
  passes: [fetch-empty-topic]
  edits: [{reply: Fetch, set: Responses.Partitions.Records, to: null}]

- name: serves-an-unknown-partition
  stage: fetch-partitions
  case: fails-one-partition-alone
  says: ErrorCode
  passes: [fetch-from-disk]
  edits: [{reply: Fetch, set: "Responses.Partitions[ErrorCode=3].ErrorCode", to: 0}]

- name: ignores-the-offset
  stage: fetch-offsets
  case: starts-at-the-offset
  says: Records
  passes: [fetch-partitions]
  edits: [{request: Fetch, set: Topics.Partitions.FetchOffset, to: 0}]

- name: skips-a-batch-begun
  stage: fetch-offsets
  case: starts-mid-batch
  says: Records
  passes: [fetch-partitions]
  edits: [{request: Fetch, set: "Topics.Partitions[FetchOffset=7].FetchOffset", to: 9}]

- name: takes-the-end-for-out-of-range
  stage: fetch-offsets
  case: is-empty-at-the-end
  says: ErrorCode
  edits: [{request: Fetch, add: Topics.Partitions.FetchOffset, by: 1}]

- name: finds-every-offset-in-range
  stage: fetch-offsets
  case: refuses-offsets-out-of-range
  says: ErrorCode
  passes: [fetch-partitions]
  edits: [{reply: Fetch, set: "Responses.Partitions[ErrorCode=1].ErrorCode", to: 0}]

- name: ignores-the-partition-limit
  stage: fetch-limits
  case: keeps-to-the-partition-limit
  says: Records
  passes: [fetch-offsets]
  edits: [{request: Fetch, set: Topics.Partitions.PartitionMaxBytes, to: 1048576}]

- name: refuses-an-exact-fit
  stage: fetch-limits
  case: keeps-to-the-partition-limit
  says: Records
  edits: [{request: Fetch, add: Topics.Partitions.PartitionMaxBytes, by: -1}]

- name: ignores-the-request-limit
  stage: fetch-limits
  case: shares-the-request-limit
  says: Records
  edits: [{request: Fetch, drop: MaxBytes}]

- name: spends-the-limit-in-its-own-order
  stage: fetch-limits
  case: shares-the-request-limit
  says: Records
  edits: [{request: Fetch, reverse: Topics.Partitions}]

- name: starves-on-a-large-batch
  stage: fetch-limits
  case: always-sends-one-batch
  says: Records
  edits: [{reply: Fetch, if: {Request.MaxBytes: 20}, keep: Responses.Partitions.Records, first: 0}]

- name: never-waits
  stage: fetch-long-poll
  case: waits-for-max-wait
  passes: [fetch-limits]
  edits: [{request: Fetch, set: MaxWaitMs, to: 0}]

- name: ignores-min-bytes
  stage: fetch-long-poll
  case: gathers-min-bytes
  edits: [{request: Fetch, set: MinBytes, to: 1}]

- name: sleeps-through-a-produce
  stage: fetch-long-poll
  case: wakes-on-produce
  edits: [{request: Fetch, set: MinBytes, to: 1000000}]

- name: lets-a-request-overtake-a-fetch
  stage: fetch-long-poll
  case: keeps-replies-in-order
  edits: [{request: Fetch, do: postpone}]

- name: advertises-too-old-a-fetch
  stage: advertise-fetch
  case: lists-fetch
  says: it must be at least 16
  edits: [{reply: ApiVersions, set: "ApiKeys[ApiKey=1].MaxVersion", to: 15}]
