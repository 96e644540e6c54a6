#include "tester/admin/address.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "tester/errors.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

BrokerAddress parse_broker_address(const std::string& written) {
  const auto refusal = [&](std::string_view why) {
    return RigError(fmt::format("\"{}\" is not a broker's address: {}", printable(written), why));
  };
  std::string_view text = written;
  if (const std::size_t scheme_end = text.find("://"); scheme_end != std::string_view::npos) {
    if (!text.starts_with("PLAINTEXT://") && !text.starts_with("plaintext://")) {
      throw refusal("only PLAINTEXT listeners are supported");
    }
    text.remove_prefix(scheme_end + 3);
  }
  const std::size_t colon = text.rfind(':');
  if (colon == std::string_view::npos || colon == 0 || text.ends_with(']')) {
    throw refusal("write HOST:PORT, as in localhost:9092");
  }
  std::string_view host = text.substr(0, colon);
  if (host.size() > 2 && host.starts_with('[') && host.ends_with(']')) {
    host = host.substr(1, host.size() - 2);
  } else if (host.find_first_of(":[]") != std::string_view::npos) {
    throw refusal("an IPv6 host goes in brackets, as in [::1]:9092, and a comma goes between addresses");
  }
  const auto port = parse_integer(text.substr(colon + 1), 1, 65'535);
  if (!port) throw refusal("a port is a number from 1 to 65535");
  return {std::string(host), static_cast<std::uint16_t>(*port)};
}

}  // namespace

std::string BrokerAddress::to_string() const {
  return host.find(':') == std::string::npos ? fmt::format("{}:{}", host, port) : fmt::format("[{}]:{}", host, port);
}

std::vector<BrokerAddress> parse_bootstrap_list(std::string_view text) {
  std::string spaced(text);
  std::ranges::replace(spaced, ',', ' ');
  std::istringstream words(spaced);
  std::vector<BrokerAddress> addresses;
  for (std::string word; words >> word;) addresses.push_back(parse_broker_address(word));
  if (addresses.empty()) throw RigError("the bootstrap list is empty: write HOST:PORT, as in localhost:9092");
  return addresses;
}

}  // namespace tester
