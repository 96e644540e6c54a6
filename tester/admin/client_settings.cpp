#include "tester/admin/client_settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "tester/errors.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

ClientSettings::Duration parse_client_duration(const std::string& key, const std::string& value) {
  const auto millis = parse_integer(value, 1, ClientSettings::longest.count());
  if (!millis) {
    throw RigError(fmt::format("{} takes milliseconds, from 1 to {}, not \"{}\"", key, ClientSettings::longest.count(),
                               printable(value)));
  }
  return ClientSettings::Duration(*millis);
}

bool parse_recovery_strategy(const std::string& value) {
  std::string lower = value;
  std::ranges::transform(lower, lower.begin(), [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
  if (lower == "rebootstrap" || lower == "none") return lower == "rebootstrap";
  throw RigError(fmt::format("metadata.recovery.strategy is rebootstrap or none, not \"{}\"", printable(value)));
}

}  // namespace

void ClientSettings::set(std::string_view property) {
  const std::size_t equals = property.find('=');
  if (equals == std::string_view::npos) throw RigError(fmt::format("\"{}\" is not KEY=VALUE", printable(property)));
  const std::string key(property.substr(0, equals));
  const std::string value(property.substr(equals + 1));

  const std::map<std::string, Duration*> durations = {
      {"default.api.timeout.ms", &api_timeout},
      {"request.timeout.ms", &request_timeout},
      {"socket.connection.setup.timeout.ms", &setup_timeout},
      {"retry.backoff.ms", &first_backoff},
      {"retry.backoff.max.ms", &max_backoff},
      {"metadata.recovery.rebootstrap.trigger.ms", &rebootstrap_trigger},
  };
  if (const auto duration = durations.find(key); duration != durations.end()) {
    *duration->second = parse_client_duration(key, value);
  } else if (key == "metadata.recovery.strategy") {
    rebootstrap = parse_recovery_strategy(value);
  } else if (key == "client.id") {
    if (value.size() > INT16_MAX) throw RigError(fmt::format("client.id may have at most {} bytes", INT16_MAX));
    client_id = value;
  } else {
    std::vector<std::string> keys = {"client.id", "metadata.recovery.strategy"};
    for (const auto& [name, target] : durations) keys.push_back(name);
    throw RigError(fmt::format("the client has no setting \"{}\".{}", printable(key), suggestion(key, keys)));
  }
}

}  // namespace tester
