// Finds a metadata record's type and calls its listeners.
#include "reference_broker/metadata/metadata_records.hpp"

#include <fmt/format.h>

namespace broker {

MetadataValue parse_metadata_value(protocol::ByteView value) {
  protocol::Reader in(value);
  if (in.unsigned_varint() != metadata_frame_version) throw protocol::DecodeError("unknown record frame version", 0);
  const std::uint32_t type = in.unsigned_varint();
  const auto version = static_cast<protocol::Version>(in.unsigned_varint());
  return {type, version, in.rest()};
}

void MetadataRecords::apply(protocol::ByteView value) const {
  const MetadataValue parsed = parse_metadata_value(value);
  constexpr std::uint32_t last_type = 29;  // of Kafka 4.4
  if (parsed.type > last_type) {
    throw std::runtime_error(fmt::format("record type {} is one that only a newer Kafka can read", parsed.type));
  }
  for (auto [at, end] = listeners_.equal_range(parsed.type); at != end; ++at) at->second(parsed);
}

void MetadataRecords::finish_change() const {
  for (const auto& hook : on_change_finished) hook();
}

void MetadataRecords::refuse_version(const MetadataValue& value) {
  throw std::runtime_error(
      fmt::format("record type {} has version {}, which only a newer Kafka can read", value.type, value.version));
}

}  // namespace broker
