// The records in which coordinators keep their state. The last record of a key is the one that counts, and one without
// a value, a tombstone, deletes the key.
#pragma once

#include <fmt/format.h>

#include "protocol/decoder.hpp"
#include "protocol/encoder.hpp"

namespace broker {

struct KeyedRecord {
  protocol::Bytes key;                   // the record's type in two bytes, then the key's fields
  std::optional<protocol::Bytes> value;  // the value's version in two bytes, then its fields
};
using KeyedRecords = std::vector<KeyedRecord>;

template <class Key>
KeyedRecord tombstone(const Key& key) {
  protocol::Writer out;
  out.integer(Key::record_type);
  protocol::encode(out, key, 0);
  return {std::move(out.bytes), std::nullopt};
}

template <class Key, class Value>
KeyedRecord keyed_record(const Key& key, const Value& value, protocol::Version version = Value::valid_versions.last) {
  static_assert(Key::record_type == Value::record_type);
  protocol::Writer out;
  out.integer(version);
  protocol::encode(out, value, version);
  return {tombstone(key).key, std::move(out.bytes)};
}

// Decodes the records of Key's type, and takes them out of `records`. Throws std::runtime_error.
template <class Key, class Value>
std::vector<std::pair<Key, Value>> take_records(KeyedRecords& records) {
  std::vector<std::pair<Key, Value>> taken;
  std::erase_if(records, [&taken](const KeyedRecord& record) {
    protocol::Reader key(record.key);
    if (!record.value || key.integer<std::int16_t>() != Key::record_type) return false;
    try {
      protocol::Reader value(*record.value);
      const auto version = value.integer<protocol::Version>();
      if (!Value::valid_versions.contains(version)) {
        throw protocol::DecodeError(fmt::format("has version {}, which this broker does not know", version), 0);
      }
      taken.emplace_back(protocol::decode<Key>(key, 0), protocol::decode<Value>(value, version));
    } catch (const protocol::DecodeError& error) {
      throw protocol::DecodeError(fmt::format("in a record of type {}, a field {}", Key::record_type, error.what()),
                                  error.position);
    }
    return true;
  });
  return taken;
}

}  // namespace broker
