shared:
  request: &request
    send: ApiVersions v4
    body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}
cases:
  - name: split-request
    shows: A request that arrives in two writes gets one reply, and the next request is read from its start.
    steps:
      - {<<: *request, pieces: [10]}
      - *request
  - name: split-size
    shows: The four bytes of the size may themselves arrive apart.
    steps:
      - {<<: *request, pieces: [1, 3, 4]}
      - *request
  - name: pipelined-requests
    shows: Three requests in one write get three replies, in order.
    steps:
      - {<<: *request, as: one, hold: true}
      - {<<: *request, as: two, hold: true}
      - {<<: *request, as: three}
      - await: one
      - await: two
      - await: three
  - name: large-request
    shows: A request of 30,000 bytes is read to its end.
    steps:
      - {<<: *request, header: {ClientId: $letters.30000}}
      - *request
