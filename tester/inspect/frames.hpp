// What the first bytes of a frame say, and how a frame is listed.
#pragma once

#include "protocol/header.hpp"
#include "tester/inspect/known_versions.hpp"
#include "tester/inspect/listing.hpp"

namespace tester {

// A larger size is taken as a sign that the bytes are no frame. Kafka refuses requests over 100 MiB.
constexpr std::size_t max_inspected_frame_bytes = std::size_t{256} << 20U;

// A request's size, key, version, correlation id and the length of its client id.
constexpr std::size_t request_start_bytes = 14;
// A response's size and correlation id.
constexpr std::size_t response_start_bytes = 8;

// What a response needs of its request to be decoded.
struct AskedFor {
  protocol::ApiKey api{};
  protocol::Version version = 0;
  std::int32_t correlation_id = 0;
  bool is_sasl_token = false;  // which has no header, and so none of the above
};

// With the four bytes of the size itself; empty if the size cannot be a frame's. Only a SASL token may be shorter
// than the start of a response.
std::optional<std::size_t> declared_frame_bytes(protocol::ByteView start, bool may_be_sasl_token = false);

// Empty if there are too few bytes.
std::optional<AskedFor> asked_by(protocol::ByteView request);
std::optional<std::int32_t> correlation_id_of_response(protocol::ByteView response);

// "Fetch v16"
std::string api_and_version(const AskedFor& asked);

struct SeenFrame {
  bool is_request = true;
  AskedFor asked;
  protocol::ByteView bytes;  // zeros stand in for those that are not known
  std::size_t known_bytes = 0;

  protocol::ByteView known() const { return bytes.first(known_bytes); }
  protocol::FrameLayout layout() const;
};

// The item lives as long as the frame's bytes.
ListedItem frame_item(const SeenFrame& frame);

}  // namespace tester
