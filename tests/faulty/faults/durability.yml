# What must outlast the process.
- name: loses-records-at-a-restart
  stage: restart
  case: keeps-topics-and-records
  says: Kafka
  edits:
    - {start: true, disk: {files: "*.log", empty: true}}
    - {start: true, disk: {files: "recovery-point-offset-checkpoint", empty: true}}  # or the loss is refused

- name: cuts-the-whole-log
  stage: crash-recovery
  case: recovers-producers
  says: Kafka
  edits: [{start: true, disk: {files: "*.log", empty: true}}]

- name: keeps-offsets-in-memory
  stage: durable-groups
  case: offsets-survive
  says: Kafka
  edits: [{start: true, disk: {files: "__consumer_offsets*/*.log", empty: true}}]

- name: keeps-acknowledgements-in-memory
  stage: durable-share
  case: keeps-acknowledgements
  says: Kafka
  edits: [{start: true, disk: {files: "__share_group_state*/*.log", empty: true}}]
