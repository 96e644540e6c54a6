- name: gives-one-offset-twice
  stage: racing-producers
  case: shares-one-partition
  says: broken promise
  passes: [produce-acks]
  edits: [{reply: Produce, after: 40, times: 1, add: Responses.PartitionResponses.BaseOffset, by: -1}]
