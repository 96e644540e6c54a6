- normal_form: share_idle_dropped
  reason: A partition with no records, no error and no acknowledgements may be listed or left out.
- normal_form: share_ranges_joined
  reason: Neighbouring ranges with one delivery count mean the same as a single range.
- normal_form: share_batches_trimmed
  reason: A client skips the batches before its first acquired record.
- field: Responses.Partitions.AcquiredRecords
  is: ordered
  reason: A client walks the ranges and the records side by side.
- field: Responses.Partitions.Records
  is: at_least
  reason: A client skips the batches after its last acquired record.
- field: AcquisitionLockTimeoutMs
  when: {ErrorCode: {not: 0}}
  is: ignored
  reason: A request that failed has locked nothing.
- invariant: share_deliveries
  from: share-acquire
  reason: >-
    No record is delivered while it is locked or after it is finished, its count grows by one each time, and its batch
    comes with it.
