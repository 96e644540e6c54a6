- field: GenerationId
  is: bound
  kind: generation
  min: 1
  reason: A member only repeats its generation. What counts is when it changes.
- field: [GenerationId, ProtocolType, ProtocolName, Leader, SkipAssignment, Members]
  when: {ErrorCode: {not: 0}}
  is: ignored
  reason: A member that has not joined reads nothing of the group.
- field: MemberId
  when: {ErrorCode: {not: {one_of: [0, 79]}}}
  is: ignored
  reason: Of the errors, only 79 gives a member its id.
