cases:
  - name: shares-one-partition
    shows: Eight producers append to one partition while three readers follow it, and all see one log.
    topics: {orders: {}}
    steps:
      - storm: racing-producers
        with: {producers: 8, readers: 3, waves: 6}
  - name: opens-each-log-once
    shows: The first requests for a partition all come at the same moment, and none of their batches is lost.
    topics:
      orders: {partitions: 8, log: {2: [old]}}
      payments: {partitions: 8, log: {2: [old], 5: [old]}}
    batches: {old: 3}
    steps:
      - storm: racing-producers
        with: {producers: 8, readers: 0, waves: 0}
  - name: mixes-every-kind-of-produce
    shows: Large and small batches for several topics, pipelined and under every Acks, keep their order.
    topics:
      orders: {partitions: 2, log: {1: [old]}}
      payments: {partitions: 2}
    batches: {old: 3}
    steps:
      - storm: racing-producers
        with: {producers: 6, readers: 2, waves: 6, mixed: 1}
  - name: wakes-each-of-many-fetches
    shows: Each of twelve waiting fetches wakes at its own MinBytes, though others beside it time out or hang up.
    topics:
      orders: {partitions: 3, log: {1: [old]}}
      payments: {partitions: 2}
    batches: {old: 3}
    steps:
      - storm: waiting-fetches
        with: {readers: 12, rounds: 8}
  - name: loses-no-wake-up
    shows: A batch that lands just as a fetch begins to wait still wakes it.
    topics:
      orders: {partitions: 2}
    steps:
      - storm: racing-wakeups
        with: {readers: 4, rounds: 100}
  - name: leaves-no-timer-behind
    shows: The timer of a fetch that has ended does not cut short the wait of the next.
    topics:
      orders: {partitions: 3}
    steps:
      - storm: stale-timers
        with: {readers: 6, rounds: 2}
