// Takes a metadata record's value apart, and refuses what only a newer Kafka could have written.
#include "reference_broker/metadata/log/metadata_records.hpp"

#include <fmt/format.h>

namespace broker {

MetadataValue parse_metadata_value(protocol::ByteView value) {
  protocol::Reader in(value);
  if (in.unsigned_varint() != metadata_frame_version) throw protocol::DecodeError("unknown record frame version", 0);
  const std::uint32_t type = in.unsigned_varint();
  const auto version = static_cast<protocol::Version>(in.unsigned_varint());
  constexpr std::uint32_t last_type = 29;  // of Kafka 4.4
  if (type > last_type)
    throw std::runtime_error(fmt::format("record type {} is one that only a newer Kafka can read", type));
  return {type, version, in.rest()};
}

void MetadataValue::refuse_version() const {
  throw std::runtime_error(
      fmt::format("record type {} has version {}, which only a newer Kafka can read", type, version));
}

}  // namespace broker
