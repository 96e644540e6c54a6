- name: hands-out-an-old-assignment
  stage: churning-groups
  case: classic-members-churn
  says: A member gets what the leader assigned to it
  edits: [{reply: SyncGroup, if: {ErrorCode: 0}, stale: Assignment}]
- name: reads-back-another-offset
  stage: churning-groups
  case: commits-race
  says: take effect one at a time
  edits: [{reply: OffsetFetch, after: 60, times: 1, add: Topics.Partitions.CommittedOffset, by: 1000}]
