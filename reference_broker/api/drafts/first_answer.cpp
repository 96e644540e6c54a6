// All integers are big-endian.
#include "reference_broker/api/drafts/first_answer.hpp"

#include <stdexcept>

#include "protocol/bytes.hpp"
#include "protocol/header.hpp"
#include "protocol/types.hpp"
#include "reference_broker/common/stage.hpp"

namespace broker {

protocol::Bytes first_answer(protocol::ByteView frame) {
  if (has(Stage::correlation_id)) {
    protocol::Reader in(frame);
    const protocol::RequestHeader header = protocol::read_request_header(in);
    protocol::Writer reply;
    protocol::start_response(reply, header, /*flexible=*/false);
    if (has(Stage::unsupported_version)) {
      constexpr protocol::Versions served{0, 4};
      const bool supported = served.contains(header.version);
      const auto error = supported ? protocol::ErrorCode::none : protocol::ErrorCode::unsupported_version;
      reply.integer(static_cast<std::int16_t>(error));
      if (has(Stage::api_versions)) {
        if (header.api != protocol::ApiKey::api_versions) throw std::runtime_error("only ApiVersions is served");
        // A refusal has the layout of v0, which every client reads. From v3 the layout is flexible (KIP-482).
        const protocol::Version layout = supported ? header.version : protocol::Version{0};
        const bool flexible = layout >= 3;
        reply.length(flexible ? protocol::LengthKind::compact : protocol::LengthKind::int32, 1);  // one API
        reply.integer(static_cast<std::int16_t>(protocol::ApiKey::api_versions));
        reply.integer(served.first);
        reply.integer(served.last);
        if (flexible) reply.unsigned_varint(0);           // the entry has no tagged fields
        if (layout >= 1) reply.integer<std::int32_t>(0);  // ThrottleTimeMs
        if (flexible) reply.unsigned_varint(0);           // nor has the reply
      }
    }
    protocol::finish_frame(reply);
    return reply.bytes;
  } else {
    return {0, 0, 0, 4, 0, 0, 0, 7};  // the size of what follows, and the correlation id 7
  }
}

}  // namespace broker
