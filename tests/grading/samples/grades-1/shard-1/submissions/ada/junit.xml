<?xml version="1.0"?>
<testsuites name="ada">
  <testsuite name="bind-port" tests="1" failures="0" errors="0" skipped="0" time="0.179">
    <properties>
      <property name="seed" value="5" />
    </properties>
    <testcase name="accepts-a-connection" classname="bind-port" time="0.162" />
  </testsuite>
  <testsuite name="correlation-id" tests="2" failures="0" errors="0" skipped="0" time="0.144">
    <properties>
      <property name="seed" value="5" />
    </properties>
    <testcase name="echoes-the-id" classname="correlation-id" time="0.060" />
    <testcase name="keeps-high-bytes" classname="correlation-id" time="0.046" />
  </testsuite>
</testsuites>
