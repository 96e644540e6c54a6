- name: goes-wrong-after-forty-appends
  stage: long-walk
  case: walk-records
  says: BaseOffset
  edits: [{reply: Produce, after: 40, add: Responses.PartitionResponses.BaseOffset, by: 1}]
