// What stands before every message's body: a 4-byte size, then a request or response header.
#pragma once

#include "protocol/codes.hpp"
#include "protocol/types.hpp"
#include "protocol/writer.hpp"

namespace protocol {

constexpr std::size_t frame_size_bytes = 4;

struct RequestHeader {
  ApiKey api{};
  Version version = 0;
  std::int32_t correlation_id = 0;
  std::optional<std::string> client_id;
};

// Reads as far as the client id. Whether tagged fields follow depends on the API and version just read: if that
// version is flexible, call skip_tagged_fields next.
RequestHeader read_request_header(Reader& in);
void skip_tagged_fields(Reader& in);

// ApiVersions is the exception: a client must be able to read its reply before it knows what the broker speaks.
constexpr bool response_header_has_tags(ApiKey api, bool flexible) { return flexible && api != ApiKey::api_versions; }

// Each starts a frame in an empty writer, leaving room for the size. After the body, finish_frame fills it in.
void start_request(Writer& out, const RequestHeader& header, bool flexible);
void start_response(Writer& out, const RequestHeader& request, bool flexible);
void finish_frame(Writer& out);

}  // namespace protocol
