#!/usr/bin/env bash
# franz-go's own suite, pkg/kgo, but for the one test that needs transactions.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"

need_command go golang-go
version=v1.22.4
package=github.com/twmb/franz-go/pkg/kgo
suite=$cache/franz-go-$version
if [ ! -x "$suite/kgo.test" ]; then
  mkdir -p "$suite"
  (cd "$suite" && { [ -f go.mod ] || go mod init conformance; } && go get -t "$package@$version" &&
    go test -vet=off -c -o kgo.test "$package")
fi

start_broker "$scratch/logs"
cd "$(cd "$suite" && go list -f '{{.Dir}}' "$package")" # a test reads the package's source
# With fewer records, TestShareGroupETL's first consumer can take them all before those that release any have started.
KGO_SEEDS=$address KGO_TEST_RF=1 KGO_TEST_RECORDS=50000 KGO_LOG_LEVEL=none \
  "$suite/kgo.test" -test.v -test.parallel 4 -test.timeout 15m -test.skip TestTxnEtl >"$scratch/output" 2>&1 ||
  fail "pkg/kgo: $(grep -vE '^ *(=== |--- PASS)|: deleting ' "$scratch/output" | tail -n 150)"

# A test skips when the broker lacks an API version. On Kafka three skip for want of SASL, and one of an old Produce.
grep -E '^ *--- SKIP' "$scratch/output" || true
expect_equal "tests skipped, as on Kafka" 4 "$(grep -cE '^ *--- SKIP' "$scratch/output")"
expect_equal "tests passed, as on Kafka" 156 "$(grep -c '^--- PASS' "$scratch/output")"
