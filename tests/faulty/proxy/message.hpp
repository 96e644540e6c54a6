// A request or reply on its way through the proxy.
#pragma once

#include <optional>

#include "protocol/reflect/dissect.hpp"

namespace faulty {

using protocol::Bytes;
using protocol::ByteView;
using protocol::Json;

struct Message {
  bool is_request = true;
  protocol::ApiKey api{};
  protocol::Version layout = 0;
  std::int32_t correlation_id = 0;
  Bytes frame;

  // The body's fields, with the header's under "Header" and, in a reply, the request's under "Request".
  // Null if the frame does not decode.
  Json fields;

  static Message request(Bytes frame);
  static Message reply(Bytes frame, const Message& request);

  protocol::Dissection dissect() const;

  // Writes `fields` to `frame`.
  void encode();
};

// Takes the first frame off the buffer, if it is all there. A size that no frame can have is taken as a frame, so that
// the real broker gets to refuse it.
std::optional<Bytes> take_frame(Bytes& buffer);

void correct_size(Bytes& frame);

// The frame's INT32 at this position; 0 if it is too short.
std::int32_t int32_at(ByteView frame, std::size_t position);

constexpr std::size_t reply_id_position = 4;
constexpr std::size_t request_id_position = 8;
constexpr std::int32_t max_frame_bytes = 100 << 20;

}  // namespace faulty
