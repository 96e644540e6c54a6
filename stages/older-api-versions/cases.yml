ladder: checks-the-software-labels
shared:
  software: &software {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}
cases:
  - name: lists-apis-at-every-version
    shows: ApiVersions 0 to 4 are each answered in their own layout, and are all listed.
    rules:
      - {api: ApiVersions, field: ApiKeys, is: contains, key: [ApiKey], only: [0, 1, 18, 75], reason: "A broker lists at least ApiVersions, Produce, Fetch and DescribeTopicPartitions."}
      - {api: ApiVersions, field: ApiKeys.MinVersion, when: {ApiKey: 18}, is: at_most, reason: ApiVersions must be listed from version 0.}
    steps:
      - each: {v: 0..4}
        do:
          - {send: ApiVersions v<v>, body: *software}
  - name: refuses-in-the-oldest-layout
    shows: A too new ApiVersions gets error 35 in the layout of version 0, with the range to try, and the connection stays open.
    steps:
      - send: ApiVersions v4
        header: {RequestApiVersion: 99}
        body: *software
      - {send: ApiVersions v3, body: *software}
  - name: checks-the-software-labels
    shows: From version 3, a client's software name or version gets error 42 if it is empty, starts with a dot, or has a character that is not allowed.
    rules: [{api: ApiVersions, field: ApiKeys, is: ignored, reason: A client reads no ranges beside error 42.}]
    steps:
      - {send: ApiVersions v3, body: {<<: *software, ClientSoftwareName: broker lab}}
      - {send: ApiVersions v4, on: other, body: {<<: *software, ClientSoftwareVersion: ""}}
      - {send: ApiVersions v4, on: underscore, body: {<<: *software, ClientSoftwareName: broker_lab}}
      - {send: ApiVersions v4, on: umlaut, body: {<<: *software, ClientSoftwareName: größe}}
      - {send: ApiVersions v4, on: dot, body: {<<: *software, ClientSoftwareVersion: ".1"}}
  - name: takes-the-labels-of-real-clients
    shows: A software name or version may have capitals, and . and - inside it, but not at its end.
    rules: [{api: ApiVersions, field: ApiKeys, is: ignored, reason: This case is about the error code.}]
    steps:
      - {send: ApiVersions v3, body: {ClientSoftwareName: apache-kafka-java, ClientSoftwareVersion: 4.1.0-SNAPSHOT}}
      - {send: ApiVersions v3, on: short, body: {ClientSoftwareName: k, ClientSoftwareVersion: "2"}}
      - {send: ApiVersions v3, on: other, body: {<<: *software, ClientSoftwareName: brokerlab-}}
