#include "tester/inspect/known_versions.hpp"

#include <algorithm>

namespace tester {
namespace {

using protocol::ApiKey;
using protocol::Family;
using protocol::MessageSchema;
using protocol::Version;

const MessageSchema* schema_with_version(Family family, ApiKey api, Version version) {
  for (const auto schemas : {protocol::all_schemas(), protocol::dropped_schemas()}) {
    for (const MessageSchema& schema : schemas) {
      if (ApiKey{schema.key} == api && schema.family == family && schema.versions.contains(version)) return &schema;
    }
  }
  return nullptr;
}

std::vector<KnownApi> list_known_apis() {
  constexpr std::string_view suffix = "Request";
  std::vector<KnownApi> apis;
  for (const auto schemas : {protocol::all_schemas(), protocol::dropped_schemas()}) {
    for (const MessageSchema& schema : schemas) {
      if (schema.family != Family::request) continue;
      const ApiKey key{schema.key};
      if (const auto kept = std::ranges::find(apis, key, &KnownApi::key); kept != apis.end()) {
        kept->versions.first = schema.versions.first;
      } else {
        apis.push_back({key, schema.name.substr(0, schema.name.size() - suffix.size()), schema.versions});
      }
    }
  }
  return apis;
}

}  // namespace

const std::vector<KnownApi>& known_apis() {
  static const std::vector<KnownApi> apis = list_known_apis();
  return apis;
}

KnownApi known_api(ApiKey key) {
  const auto found = std::ranges::find(known_apis(), key, &KnownApi::key);
  return found == known_apis().end() ? KnownApi{key} : *found;
}

protocol::FrameLayout layout_of_request(ApiKey api, Version version) {
  protocol::FrameLayout layout =
      protocol::request_frame_layout(schema_with_version(Family::request, api, version), version);
  // The one request that was ever sent without a client id.
  if (layout.body != nullptr && layout.body->name == "ControlledShutdownRequest" && version == 0)
    layout.header_version = 0;
  return layout;
}

protocol::FrameLayout layout_of_response(ApiKey api, Version requested, protocol::ByteView frame) {
  const Version version = protocol::response_layout(api, requested, frame);
  return protocol::response_frame_layout(schema_with_version(Family::response, api, version), version);
}

}  // namespace tester
