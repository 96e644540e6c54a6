cases:
  - name: one-more
    shows: Everybody may read this too.
    steps:
      - send: ApiVersions v4
        header: {ClientId: open}
        body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}
        read_bytes: 8
  - name: riddle-four
    shows: The fourth riddle.
    hidden: true
    steps:
      - send: ApiVersions v4
        header: {ClientId: riddle-hard}
        body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}
        read_bytes: 8
