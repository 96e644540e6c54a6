<?xml version="1.0"?>
<testsuites name="bob">
  <testsuite name="bind-port" tests="1" failures="0" errors="0" skipped="0" time="0.071">
    <properties>
      <property name="seed" value="5" />
    </properties>
    <testcase name="accepts-a-connection" classname="bind-port" time="0.053" />
  </testsuite>
  <testsuite name="correlation-id" tests="2" failures="2" errors="0" skipped="0" time="0.114">
    <properties>
      <property name="seed" value="5" />
    </properties>
    <testcase name="echoes-the-id" classname="correlation-id" time="0.052">
      <failure message="the reply's correlation id is 7; the request's was 1569260264" type="differs from Kafka">✗ correlation-id › echoes-the-id                               seed 5
  The reply carries the request's correlation id.
  1. connected
  2. sent ApiVersions v4
  3. the reply's correlation id is 7; the request's was 1569260264

         Size         CorrelationId
  Kafka  00 00 02 f1  5d 89 02 e8
  yours  00 00 00 04  00 00 00 07
                      ^^^^^^^^^^^
  7 is the id that the first-reply stage let you hard-code. Echo the request's.

  again: brokerlab test --stage correlation-id --case echoes-the-id --seed 5
</failure>
    </testcase>
    <testcase name="keeps-high-bytes" classname="correlation-id" time="0.048">
      <failure message="the reply's correlation id is 7; the request's was 2139160513" type="differs from Kafka">✗ correlation-id › keeps-high-bytes                            seed 5
  An id with bytes above 0x7f comes back unchanged.
  1. connected
  2. sent ApiVersions v4
  3. the reply's correlation id is 7; the request's was 2139160513

         Size         CorrelationId
  Kafka  00 00 02 f1  7f 80 ff c1
  yours  00 00 00 04  00 00 00 07
                      ^^^^^^^^^^^
  7 is the id that the first-reply stage let you hard-code. Echo the request's.

  again: brokerlab test --stage correlation-id --case keeps-high-bytes --seed 5
</failure>
    </testcase>
  </testsuite>
</testsuites>
