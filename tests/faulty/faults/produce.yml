- name: sends-null-record-errors
  stage: produce-invalid-topic
  case: refuses-an-unknown-topic
  says: RecordErrors
  edits: [{reply: Produce, overwrite: "Responses.PartitionResponses.RecordErrors:length", with: "00"}]

- name: produce-swaps-index-and-error
  stage: produce-invalid-topic
  case: refuses-an-unknown-topic
  edits: [{reply: Produce, swap: [Responses.PartitionResponses.Index, Responses.PartitionResponses.ErrorCode]}]

- name: checks-only-the-topic
  stage: produce-validate
  case: refuses-what-is-not-there
  says: ErrorCode
  edits:
    - {request: Produce, set: TopicData.PartitionData.Index, to: 0}
    - {reply: Produce, copy: Responses.PartitionResponses.Index, from: Request.TopicData.PartitionData.Index}

- name: writes-to-partition-0
  stage: produce-record
  case: stores-the-batch
  says: .log
  edits:
    - {request: Produce, set: TopicData.PartitionData.Index, to: 0}
    - {reply: Produce, copy: Responses.PartitionResponses.Index, from: Request.TopicData.PartitionData.Index}

- name: misnames-the-log
  stage: produce-record
  case: stores-the-batch
  edits: [{reply: Produce, disk: {files: "*-1/*.log", rename: 0.log}}]

- name: stores-the-tag-byte-too
  stage: produce-record
  case: stores-the-batch
  edits: [{reply: Produce, disk: {files: "*-1/*.log", append: "00"}}]

- name: takes-every-batch-for-one-record
  stage: produce-records
  case: keeps-the-batch-whole
  passes: [produce-record]
  edits: [{reply: Produce, disk: {files: "*.log", at: 57, write: "00000001"}}]

- name: stores-one-partition
  stage: produce-partitions
  case: writes-each-partition
  passes: [produce-records]
  edits: [{request: Produce, keep: TopicData.PartitionData, first: 1}]

- name: stores-one-topic
  stage: produce-topics
  case: writes-each-topic
  passes: [produce-partitions]
  edits: [{request: Produce, keep: TopicData, first: 1}]

- name: reuses-offset-0
  stage: produce-append
  case: continues-the-offsets
  says: BaseOffset
  passes: [produce-topics]
  edits: [{reply: Produce, set: "Responses.PartitionResponses[ErrorCode=0].BaseOffset", to: 0}]

- name: stores-the-producers-offset
  stage: produce-append
  case: continues-the-offsets
  says: .log
  passes: [produce-topics]
  edits: [{reply: Produce, disk: {files: "*.log", each_batch: true, at: 0, write: "0000000000000000"}}]

- name: forgets-the-stored-log
  stage: produce-append
  case: continues-a-stored-log
  says: BaseOffset
  edits: [{start: true, disk: {files: "*.log", empty: true}}]

- name: acknowledges-part-of-a-large-batch
  stage: produce-append
  case: stores-a-large-batch
  passes: [produce-topics]
  broker_stage: produce-append
  behaviours: [one-read]

- name: fails-the-whole-request
  stage: produce-append
  case: fails-one-partition-alone
  says: ErrorCode
  edits: [{reply: Produce, set: Responses.PartitionResponses.ErrorCode, to: 3}]

- name: replies-to-acks-0
  stage: produce-acks
  case: stays-silent-for-acks-0
  passes: [produce-append]
  edits: [{request: Produce, if: {Acks: 0}, set: Acks, to: 1}]

- name: accepts-any-acks
  stage: produce-acks
  case: refuses-other-acks
  says: ErrorCode
  edits: [{request: Produce, if: {Acks: {not: 0}}, set: Acks, to: 1}]

- name: hides-a-failure-under-acks-0
  stage: produce-acks
  case: closes-when-acks-0-fails
  edits: [{request: Produce, drop: "TopicData.PartitionData[Index=7]"}]

- name: does-not-advertise-produce
  stage: advertise-produce
  case: lists-produce
  says: lacks Kafka's entry for ApiKey=0
  edits: [{reply: ApiVersions, drop: "ApiKeys[ApiKey=0]"}]
