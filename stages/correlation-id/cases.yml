ladder: echoes-the-id
shared:
  request: &request
    send: ApiVersions v4
    body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}
    read_bytes: 8
cases:
  - name: echoes-the-id
    shows: The reply carries the request's correlation id.
    steps:
      - *request
  - name: keeps-high-bytes
    shows: An id with bytes above 0x7f comes back unchanged.
    steps:
      - {<<: *request, header: {CorrelationId: 2139160513}}  # 7f 80 ff c1
