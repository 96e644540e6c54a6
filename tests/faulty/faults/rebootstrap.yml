# Sending a client back to its bootstrap servers.
- name: ignores-the-node-id
  stage: rebootstrap-identity
  case: meant-another-node
  says: ErrorCode
  edits: [{request: ApiVersions, set: NodeId, to: 1}]

- name: never-sends-a-client-back
  stage: rebootstrap-metadata
  case: sends-the-client-back
  says: ErrorCode
  edits: [{reply: Metadata, set: ErrorCode, to: 0}]
