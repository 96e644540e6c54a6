// The value of a record in __cluster_metadata.
#pragma once

#include "protocol/decoder.hpp"

namespace broker {

// It starts with three varints: this, the record's type and its version. The message follows.
constexpr std::uint32_t metadata_frame_version = 1;

struct MetadataValue {
  std::uint32_t type = 0;
  protocol::Version version = 0;
  protocol::ByteView message;

  // `Record` is a struct of protocol/messages/, such as TopicRecord. Empty if this is of another type.
  template <class Record>
  std::optional<Record> as() const {
    if (type != Record::record_type) return std::nullopt;
    if (!Record::valid_versions.contains(version)) refuse_version();
    protocol::Reader in(message);
    return protocol::decode<Record>(in, version);
  }

  [[noreturn]] void refuse_version() const;
};

// Throws std::runtime_error.
MetadataValue parse_metadata_value(protocol::ByteView value);

}  // namespace broker
