- name: sends-a-little-endian-7
  stage: first-reply
  case: replies-with-id-7
  edits: [{reply: ApiVersions, mirror: Header.CorrelationId}]

- name: always-sends-id-7
  stage: correlation-id
  case: echoes-the-id
  passes: [first-reply]
  edits: [{reply: any, set: Header.CorrelationId, to: 7}]

- name: accepts-every-version
  stage: unsupported-version
  case: refuses-version-6
  passes: [correlation-id]
  edits: [{reply: ApiVersions, set: ErrorCode, to: 0}]

- name: reads-the-version-little-endian
  stage: unsupported-version
  case: reads-both-bytes
  edits: [{request: ApiVersions, version: 1024, mirror: Header.RequestApiVersion}]

- name: advertises-too-little
  stage: api-versions
  case: lists-itself
  says: MaxVersion
  edits: [{reply: ApiVersions, set: "ApiKeys[ApiKey=18].MaxVersion", to: 3}]

- name: pads-the-reply
  stage: api-versions
  case: lists-itself
  passes: [unsupported-version]
  edits: [{reply: ApiVersions, append: "0000"}]

- name: closes-after-one-reply
  stage: serial-requests
  case: answers-each-request
  passes: [api-versions]
  edits: [{reply: any, do: close-after}]

- name: keeps-the-first-id
  stage: serial-requests
  case: answers-each-request
  passes: [api-versions]
  edits: [{reply: any, stale: Header.CorrelationId}]

- name: serves-one-client-at-a-time
  stage: concurrent-clients
  case: serves-the-last-client-first
  passes: [serial-requests]
  behaviours: [one-client]

- name: dies-at-the-second-request
  stage: serial-requests
  case: answers-each-request
  edits: [{request: any, after: 1, do: die}]

- name: one-read-loses-a-split-request
  stage: framing
  case: split-request
  passes: [concurrent-clients]
  behaviours: [one-read]

- name: one-read-loses-pipelined-requests
  stage: framing
  case: pipelined-requests
  behaviours: [one-read]

- name: one-read-loses-a-large-request
  stage: framing
  case: large-request
  behaviours: [one-read]

- name: expects-the-size-in-one-read
  stage: framing
  case: split-size
  passes: [concurrent-clients]
  behaviours: [one-read-for-size]

- name: answers-out-of-order
  stage: framing
  case: pipelined-requests
  edits: [{reply: any, times: 1, do: postpone}]
