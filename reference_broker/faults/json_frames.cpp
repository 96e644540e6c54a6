#include "reference_broker/faults/json_frames.hpp"

#include "protocol/reflect/compose.hpp"
#include "protocol/reflect/dissect.hpp"

namespace broker::faults {

using protocol::Json;

Json request_as_json(const protocol::RequestHeader& header, protocol::ByteView body) {
  const protocol::MessageSchema* schema = protocol::request_schema(header.api);
  if (schema == nullptr || !schema->versions.contains(header.version)) return nullptr;
  protocol::Reader in(body);
  try {
    if (schema->flexible.contains(header.version)) protocol::skip_tagged_fields(in);  // the end of the header
  } catch (const protocol::DecodeError&) {
    return nullptr;
  }
  protocol::Dissection request = protocol::dissect(*schema, header.version, body, in.position());
  // Brokers pass over bytes after the last field, and some clients send a few.
  return request.error && !request.error->path.empty() ? Json() : std::move(request.body);
}

protocol::Bytes request_as_bytes(const protocol::RequestHeader& header, const Json& request) {
  const protocol::MessageSchema& schema = *protocol::request_schema(header.api);
  protocol::Writer out;
  if (schema.flexible.contains(header.version)) out.unsigned_varint(0);  // the header's tagged fields
  out.raw(protocol::compose(schema, header.version, request));
  return std::move(out.bytes);
}

protocol::Bytes reply_with_errors(const protocol::RequestHeader& header, const protocol::Bytes& served,
                                  const RequestEntries& entries) {
  Json reply = entries.with_errors(
      served.empty() ? Json() : protocol::dissect_response(header.api, header.version, served).body);
  protocol::Version layout = header.version;
  if (header.api == protocol::ApiKey::api_versions &&
      reply["ErrorCode"] == static_cast<int>(protocol::ErrorCode::unsupported_version)) {
    // As a broker that is one version older would refuse it.
    layout = 0;
    reply["ApiKeys"].push_back(
        {{"ApiKey", static_cast<int>(header.api)}, {"MinVersion", 0}, {"MaxVersion", std::max(header.version - 1, 0)}});
  }
  return protocol::compose_response(header.api, layout, {{"CorrelationId", header.correlation_id}}, reply);
}

std::int32_t fetch_session_id(const protocol::RequestHeader& header, const protocol::Bytes& reply) {
  protocol::Reader in(reply);
  in.take(protocol::frame_size_bytes + sizeof(header.correlation_id));
  if (protocol::response_schema(header.api)->flexible.contains(header.version)) protocol::skip_tagged_fields(in);
  in.integer<std::int32_t>();  // ThrottleTimeMs
  in.integer<std::int16_t>();  // ErrorCode
  return in.integer<std::int32_t>();
}

}  // namespace broker::faults
