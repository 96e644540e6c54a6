- name: forgets-commits-at-a-start
  stage: kill-loop
  case: keeps-all-that-was-acknowledged
  says: commit or deletion of an offset lasts
  edits: [{reply: OffsetFetch, set: Topics.Partitions.CommittedOffset, to: -1}]
- name: gives-later-producers-one-id
  stage: kill-loop
  case: keeps-all-that-was-acknowledged
  says: A producer id is never given twice
  edits: [{reply: InitProducerId, after: 6, set: ProducerId, to: 77777}]
