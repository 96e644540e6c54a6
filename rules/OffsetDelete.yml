- field: Topics
  when: {ErrorCode: {not: 0}}
  is: ignored
  reason: The error is that of every partition.
