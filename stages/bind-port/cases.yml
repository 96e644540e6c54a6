ladder: accepts-a-connection
cases:
  - name: accepts-a-connection
    shows: A client can open a TCP connection to the broker's port.
    steps:
      - connect: main
