// Every version of every API that Kafka has ever served: today's, and those that Kafka 4 dropped.
#pragma once

#include "protocol/reflect/frame_layout.hpp"

namespace protocol {

// Generated from dropped_schemas.json.
std::span<const MessageSchema> dropped_schemas();

}  // namespace protocol

namespace tester {

struct KnownApi {
  protocol::ApiKey key{};
  std::string_view name;
  protocol::Versions versions = protocol::no_versions;
};

const std::vector<KnownApi>& known_apis();

// For a key that Kafka has never had, it has no name and no versions.
KnownApi known_api(protocol::ApiKey key);

// Each is without a body if the version is not known.
protocol::FrameLayout layout_of_request(protocol::ApiKey api, protocol::Version version);
protocol::FrameLayout layout_of_response(protocol::ApiKey api, protocol::Version requested, protocol::ByteView frame);

}  // namespace tester
