# Wherever the disk counts, a broker must write, and write the right bytes.
- name: writes-nothing-in-produce-record
  stage: produce-record
  case: stores-the-batch
  says: .log
  passes: [produce-validate]
  edits: &writes-nothing [{reply: Produce, disk: {files: "*.log", empty: true}}]

- name: writes-nothing-in-produce-records
  stage: produce-records
  case: keeps-the-batch-whole
  says: .log
  edits: *writes-nothing

- name: writes-nothing-in-produce-partitions
  stage: produce-partitions
  case: writes-each-partition
  says: .log
  edits: *writes-nothing

- name: writes-nothing-in-produce-topics
  stage: produce-topics
  case: writes-each-topic
  says: .log
  edits: *writes-nothing

- name: writes-nothing-in-produce-append
  stage: produce-append
  case: continues-the-offsets
  says: .log
  edits: *writes-nothing

- name: writes-nothing-in-produce-acks
  stage: produce-acks
  case: answers-acks-1-and-all
  says: .log
  edits: *writes-nothing

- name: writes-a-wrong-byte-in-produce-record
  stage: produce-record
  case: stores-the-batch
  says: .log
  passes: [produce-validate]
  edits: &writes-a-wrong-byte [{reply: Produce, disk: {files: "*.log", flip: -2}}]

- name: writes-a-wrong-byte-in-produce-records
  stage: produce-records
  case: keeps-the-batch-whole
  says: .log
  edits: *writes-a-wrong-byte

- name: writes-a-wrong-byte-in-produce-partitions
  stage: produce-partitions
  case: writes-each-partition
  says: .log
  edits: *writes-a-wrong-byte

- name: writes-a-wrong-byte-in-produce-topics
  stage: produce-topics
  case: writes-each-topic
  says: .log
  edits: *writes-a-wrong-byte

- name: writes-a-wrong-byte-in-produce-append
  stage: produce-append
  case: continues-the-offsets
  says: .log
  edits: *writes-a-wrong-byte

- name: writes-a-wrong-byte-in-produce-acks
  stage: produce-acks
  case: answers-acks-1-and-all
  says: .log
  edits: *writes-a-wrong-byte
