// Decodes any message by walking its schema. Every byte is accounted for by a span with a path, and a malformed
// message decodes as far as it goes.
#pragma once

#include "protocol/reflect/value.hpp"

namespace protocol {

enum class SpanRole {
  value,        // a scalar, or the content of a string, bytes or records
  length,       // of a string, bytes, records or array; or the byte that says whether a struct is null
  tag_count,    // its path is that of the struct that it ends
  tag_header,   // a tagged field's tag and size
  unknown_tag,  // the content of a tagged field that the schema lacks
};

// Spans come in the order of their bytes, and do not overlap.
struct Span {
  std::string path;  // "Topics[0].Name"; in a frame also "Size" and "Header.CorrelationId"
  SpanRole role;
  std::size_t begin;
  std::size_t end;
  const FieldSchema* field;  // null for a tag count and an unknown tag
  Json value;                // the scalar; the length or count, null for null; the tag
};

struct Malformed {
  std::string path;    // of the field that could not be read; empty for bytes after the last field
  std::string reason;  // reads on from the path
  std::size_t position;

  std::string describe() const;
};

struct Dissection {
  Json header = Json::object();  // of a frame
  Json body = Json::object();    // tagged fields that were not sent stand here with their defaults
  std::vector<Span> spans;
  std::optional<Malformed> error;
};

// For a frame that may be large, or known only in part.
struct Economy {
  // The hex of `records` takes several times the memory of the frame. Left out, their value is empty text, and the
  // caller finds them by their span.
  bool leaves_out_records = false;

  // Only so many bytes are real. Decoding stops at the first field that reaches past them, unless it is `records`.
  std::size_t known_bytes = SIZE_MAX;
};

// Each is strict: no null where the schema has none, tags in rising order, and no bytes left over.
// Positions count from the start of `bytes` or `frame`. A frame starts with its size, which is not checked.
Dissection dissect(const MessageSchema& schema, Version version, ByteView bytes, std::size_t start = 0);
Dissection dissect_response(ApiKey api, Version version, ByteView frame, Economy economy = {});

// The API and version are the header's. If Kafka has no such API or version, the header alone is decoded.
Dissection dissect_request(ByteView frame, Economy economy = {});

// The layout of the reply to a request of this version: the same, but for ApiVersions' error 35, which is always
// sent as version 0.
Version response_layout(ApiKey api, Version requested, ByteView frame);

}  // namespace protocol
