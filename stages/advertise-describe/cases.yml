ladder: lists-describe
rules:
  - api: ApiVersions
    field: ApiKeys
    is: contains
    key: [ApiKey]
    only: [18, 75]
    reason: ApiVersions and DescribeTopicPartitions must be listed. Other APIs may be.
cases:
  - name: lists-describe
    shows: ApiVersions lists DescribeTopicPartitions with a range that includes version 0.
    steps:
      - send: ApiVersions v4
        body: {ClientSoftwareName: brokerlab, ClientSoftwareVersion: "1.0"}
