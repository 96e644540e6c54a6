- name: never-counts-a-second-delivery
  stage: churning-queues
  case: workers-churn
  says: broken promise
  edits: [{reply: ShareFetch, set: Responses.Partitions.AcquiredRecords.DeliveryCount, to: 1}]
