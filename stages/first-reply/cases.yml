ladder: replies-with-id-7
cases:
  - name: replies-with-id-7
    shows: A request gets four bytes of size, then the correlation id 7.
    steps:
      - send: ApiVersions v4
        header: {CorrelationId: 7}
        body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}
        read_bytes: 8
