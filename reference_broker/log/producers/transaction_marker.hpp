// Kafka ends a transaction by appending a control batch, the marker, to each partition that it wrote to.
#pragma once

#include "reference_broker/log/segment.hpp"

namespace broker {

struct TransactionMarker {
  bool commits = false;
  std::int32_t coordinator_epoch = -1;
};

// Empty for any other batch, and for a marker that compaction has emptied. Throws StorageError.
inline std::optional<TransactionMarker> transaction_marker_in(const StoredBatch& batch) {
  if (!batch.header.has(protocol::batch_attribute::control) || batch.header.record_count == 0) return std::nullopt;
  const protocol::Bytes bytes = batch.read();
  try {
    protocol::Reader in(bytes);
    in.take(protocol::batch_layout::header_bytes);
    const protocol::Record record = protocol::read_record(in);
    // Key and value each start with a version. In the key a type follows, of which 1 commits and 0 aborts.
    protocol::Reader key(record.key.value_or(protocol::ByteView{}));
    protocol::Reader value(record.value.value_or(protocol::ByteView{}));
    key.take(sizeof(protocol::Version));
    value.take(sizeof(protocol::Version));
    return TransactionMarker{key.integer<std::int16_t>() == 1, value.integer<std::int32_t>()};
  } catch (const protocol::DecodeError&) {
    throw StorageError(batch.segment->file.path() + " has a damaged marker at byte " + std::to_string(batch.position));
  }
}

}  // namespace broker
