#include "protocol/header.hpp"

#include "protocol/dialect.hpp"

namespace protocol {

RequestHeader read_request_header(Reader& in) {
  RequestHeader header;
  header.api = ApiKey{in.integer<std::int16_t>()};
  header.version = in.integer<Version>();
  header.correlation_id = in.integer<std::int32_t>();
  // Never compact, so that a broker can read the header of a version that it does not know.
  if (const auto length = in.length(LengthKind::int16)) header.client_id = as_text(in.take(*length));
  return header;
}

void skip_tagged_fields(Reader& in) {
  read_tagged_fields(in, [](std::uint32_t /*tag*/, Reader& /*content*/) {});
}

void start_request(Writer& out, const RequestHeader& header, bool flexible) {
  out.integer<std::int32_t>(0);
  out.integer(static_cast<std::int16_t>(header.api));
  out.integer(header.version);
  out.integer(header.correlation_id);
  if (header.client_id) {
    out.sized(LengthKind::int16, as_bytes(*header.client_id));
  } else {
    out.length(LengthKind::int16, std::nullopt);
  }
  if (flexible) out.unsigned_varint(0);
}

void start_response(Writer& out, const RequestHeader& request, bool flexible) {
  out.integer<std::int32_t>(0);
  out.integer(request.correlation_id);
  if (response_header_has_tags(request.api, flexible)) out.unsigned_varint(0);
}

// The size counts what follows it, not itself.
void finish_frame(Writer& out) {
  store_big_endian(out.bytes.data(), static_cast<std::int32_t>(out.size() - frame_size_bytes));
}

}  // namespace protocol
