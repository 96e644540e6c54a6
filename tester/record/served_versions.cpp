#include "tester/record/served_versions.hpp"

#include <fmt/format.h>

#include "tester/play/ask.hpp"

namespace tester {

ServedVersions::ServedVersions(World& world) {
  const Json reply = ask(world, "ApiVersions", 0, Json::object());
  for (const Json& api : reply["ApiKeys"]) ranges_[api["ApiKey"]] = {api["MinVersion"], api["MaxVersion"]};
}

std::string ServedVersions::lacked_by(const Case& each) const {
  for (const Step& step : each.steps) {
    const auto* send = step.as<SendStep>();
    if (send == nullptr || send->header.contains("RequestApiVersion") || send->header.contains("RequestApiKey"))
      continue;
    const VersionedApi& api = send->api;
    const std::string sent =
        fmt::format("step {} sends {} v{}", step.number, protocol::name_of(api.key()), api.version);
    const auto range = ranges_.find(api.request->key);
    if (range == ranges_.end()) return sent + ", but this Kafka does not serve that API";
    auto [oldest, newest] = range->second;
    // Kafka 4 lists Produce from v0 for the sake of old clients, and serves it only from where its schema starts.
    if (api.key() == protocol::ApiKey::produce) oldest = std::max(oldest, api.request->versions.first);
    if (api.version >= oldest && api.version <= newest) continue;
    return fmt::format("{}, but this Kafka has only v{}{}", sent, oldest,
                       oldest == newest ? "" : fmt::format(" to v{}", newest));
  }
  return "";
}

}  // namespace tester
