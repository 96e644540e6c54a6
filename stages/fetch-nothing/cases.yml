ladder: answers-with-no-topics
cases:
  - name: answers-with-no-topics
    shows: A Fetch that names no topics gets error 0 and no topics.
    topics: {orders: {}}
    steps:
      - send: Fetch v16
        body: {MaxWaitMs: 0, MinBytes: 1, MaxBytes: 52428800, Topics: []}
