# Mistakes in a reply's size and correlation id, and in reading requests. Each must be named.
- name: size-counts-itself
  stage: api-versions
  case: lists-itself
  says: Your size counts itself
  broker_stage: api-versions
  edits: [{reply: any, bump: Size, by: 4}]

- name: size-leaves-out-the-header
  stage: api-versions
  case: lists-itself
  says: Your size leaves out the header
  broker_stage: api-versions
  edits: [{reply: any, bump: Size, by: -4}]

- name: size-is-hard-coded
  stage: api-versions
  case: lists-itself
  says: With a size of 19, the whole reply matches
  broker_stage: api-versions
  edits: [{reply: any, overwrite: Size, with: "00000000"}]

- name: size-is-little-endian
  stage: api-versions
  case: lists-itself
  says: Your size is little-endian
  broker_stage: api-versions
  edits: [{reply: any, mirror: Size}]

- name: size-is-missing
  stage: api-versions
  case: lists-itself
  says: With a size put before it
  edits: [{reply: any, cut_out: Size}]

- name: size-is-an-int16
  stage: api-versions
  case: lists-itself
  says: Your size takes 2 bytes
  broker_stage: api-versions
  edits: [{reply: any, overwrite: Size, with: "0013"}]

- name: size-is-an-int64
  stage: api-versions
  case: lists-itself
  says: Your size takes 8 bytes
  broker_stage: api-versions
  edits: [{reply: any, overwrite: Size, with: "0000000000000013"}]

- name: bytes-follow-the-reply
  stage: api-versions
  case: lists-itself
  says: The reply is right, but 3 bytes follow it
  edits: [{reply: any, append: "000000"}, {reply: any, bump: Size, by: 0}]

- name: id-is-little-endian
  stage: correlation-id
  case: echoes-the-id
  says: "bytes reversed: little-endian"
  edits: [{reply: any, mirror: Header.CorrelationId}]

- name: id-is-still-7
  stage: correlation-id
  case: echoes-the-id
  says: let you hard-code
  edits: [{reply: any, set: Header.CorrelationId, to: 7}]

- name: id-is-read-from-the-wrong-place
  stage: correlation-id
  case: echoes-the-id
  says: Those are bytes 4-7 of the request
  edits: [{reply: any, overwrite: Header.CorrelationId, with: "00120004"}]

- name: id-is-stale
  stage: serial-requests
  case: answers-each-request
  says: That id is stale
  edits: [{reply: any, stale: Header.CorrelationId}]

- name: id-is-another-connections
  stage: concurrent-clients
  case: keeps-replies-apart
  says: a request on another connection
  edits: [{reply: any, stale: Header.CorrelationId}]

- name: id-is-a-later-requests
  stage: framing
  case: pipelined-requests
  says: the id of a later request
  edits: [{reply: any, times: 1, do: postpone}]

- name: id-is-of-acks-0
  stage: produce-acks
  case: stays-silent-for-acks-0
  says: acks=0, which must get no reply
  edits: [{request: Produce, if: {Acks: 0}, set: Acks, to: 1}]

- name: one-read-of-a-split-request
  stage: framing
  case: split-request
  says: One read is not one request
  behaviours: [one-read]

- name: one-read-of-a-split-size
  stage: framing
  case: split-size
  says: One read is not one request
  behaviours: [one-read-for-size]

- name: one-read-of-two-requests
  stage: framing
  case: pipelined-requests
  says: [in one write with the one before it, One read is not one request]
  behaviours: [one-read]

- name: one-read-of-a-large-request
  stage: framing
  case: large-request
  says: One read is not one request
  behaviours: [one-read]

- name: one-request-a-connection
  stage: serial-requests
  case: answers-each-request
  says: Keep reading requests
  edits: [{reply: any, do: close-after}]

- name: one-client-at-a-time
  stage: concurrent-clients
  case: serves-the-last-client-first
  says: Serve each connection without waiting
  behaviours: [one-client]
