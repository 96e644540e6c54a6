- field: Members
  key: [GroupInstanceId, MemberId]
  reason: A result repeats the ids that the request gave.
