// What `brokerlab groups` accepts as addresses and settings.
#include <gmock/gmock.h>

#include "tester/admin/address.hpp"
#include "tester/admin/client_settings.hpp"
#include "tester/errors.hpp"

namespace {

auto is_refused_with(const std::string& words) {
  return testing::ThrowsMessage<tester::RigError>(testing::HasSubstr(words));
}

TEST(BootstrapList, TakesTheFormsThatKafkasToolsTake) {
  const std::vector<tester::BrokerAddress> expected = {{"a", 1}, {"::1", 9093}, {"b.example", 65535}};
  EXPECT_EQ(tester::parse_bootstrap_list("a:1, [::1]:9093,PLAINTEXT://b.example:65535,"), expected);
  EXPECT_EQ(expected[1].to_string(), "[::1]:9093");
}

TEST(BootstrapList, NamesWhatIsWrong) {
  const std::map<std::string, std::string> causes = {
      {" ,", "is empty"},       {"localhost", "HOST:PORT"}, {":9092", "HOST:PORT"},    {"[::1]", "HOST:PORT"},
      {"::1:9092", "brackets"}, {"a:1;b:2", "comma"},       {"a:65536", "1 to 65535"}, {"a:0", "1 to 65535"},
      {"a:9x", "1 to 65535"},   {"SSL://a:1", "PLAINTEXT"},
  };
  for (const auto& cause : causes) {
    EXPECT_THAT([&] { tester::parse_bootstrap_list(cause.first); }, is_refused_with(cause.second)) << cause.first;
  }
}

TEST(ClientSettings, NameWhatIsWrong) {
  const std::map<std::string, std::string> causes = {
      {"retry.backoff.ms", "KEY=VALUE"},
      {"retry.backof.ms=5", "Did you mean \"retry.backoff.ms\""},
      {"request.timeout.ms=5s", "takes milliseconds"},
      {"request.timeout.ms=2147483648", "takes milliseconds"},
      {"metadata.recovery.strategy=off", "rebootstrap or none"},
  };
  for (const auto& cause : causes) {
    EXPECT_THAT([&] { tester::ClientSettings().set(cause.first); }, is_refused_with(cause.second)) << cause.first;
  }
}

}  // namespace
