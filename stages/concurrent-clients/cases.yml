ladder: serves-the-last-client-first
shared:
  request: &request
    send: ApiVersions v4
    body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}
cases:
  - name: serves-the-last-client-first
    shows: Clients that connected earlier and have gone quiet do not hold up a later one.
    steps:
      - {<<: *request, on: first}
      - connect: second
      - connect: third
      - {<<: *request, on: third}
      - {<<: *request, on: second}
      - {<<: *request, on: first}
  - name: keeps-replies-apart
    shows: With two clients' requests in flight at once, each gets its own reply, and one outlives the other.
    steps:
      - {<<: *request, on: first, as: one}
      - {<<: *request, on: second, as: two}
      - await: two
      - await: one
      - disconnect: first
      - {pause_ms: 100, note: so that a broker that dies of it has done so}
      - {<<: *request, on: second}
