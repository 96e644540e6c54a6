- name: repeats-a-producer-id
  stage: racing-retries
  case: gives-no-id-twice
  says: A producer id is never given twice.
  passes: [idempotence]
  edits: [{reply: InitProducerId, after: 100, times: 2, set: ProducerId, to: 5000}]
