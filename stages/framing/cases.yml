shared:
  request: &request
    send: ApiVersions v4
    body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}
cases:
  # Pieces arrive apart only if the broker reads between them. So a whole request goes first, after which the broker is
  # waiting in a read, and the split is made several times.
  - name: split-request
    shows: A request that arrives in two writes gets one reply, and the next request is read from its start.
    steps:
      - *request
      - {each: {at: [10, 4, 20, 38]}, do: [{<<: *request, pieces: [<at>]}]}
      - *request
  - name: split-size
    shows: The four bytes of the size may themselves arrive apart.
    steps:
      - *request
      - {<<: *request, pieces: [1, 3, 4]}
      - {<<: *request, pieces: [1, 2, 3]}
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
  - name: request-and-a-half
    shows: A write that ends inside a second request gets the first one's reply, and the piece is kept for later.
    steps:
      - {<<: *request, as: one, hold: true}
      - {<<: *request, as: two, hold_from: 10}
      - await: one
      - {<<: *request, as: three}
      - await: two
      - await: three
  - name: large-request
    shows: Requests of 30,000 and 90,000 bytes are read to their ends.
    steps:
      - *request
      - {<<: *request, header: {ClientId: $letters.30000}}
      - *request
      - send: ApiVersions v4
        header: {ClientId: $letters.30000}
        body: {ClientSoftwareName: $letters.30000, ClientSoftwareVersion: $letters.30000}
      - *request
