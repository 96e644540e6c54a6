// Encodes any message from a JSON value: the reverse of dissect.hpp.
#pragma once

#include "protocol/reflect/value.hpp"

namespace protocol {

// The value does not fit the schema. The text names the field.
struct ComposeError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Kafka leaves out a tagged field that holds its default, but another client may send it.
enum class DefaultTags { left_out, sent_if_given };

// A field that is not given gets its default. One that this version lacks is left out, so that one value serves
// every version; one that no version has is an error.
Bytes compose(const MessageSchema& schema, Version version, const Json& value,
              DefaultTags default_tags = DefaultTags::left_out);

// The size, then these.
Bytes frame_of(ByteView header, ByteView body);

// Whole frames. `layout` is the version in which header and body are written, whatever the header says of itself.
Bytes compose_request(const MessageSchema& schema, Version layout, const Json& header, const Json& body);
Bytes compose_response(ApiKey api, Version layout, const Json& header, const Json& body);

}  // namespace protocol
