// Where groups write down each change, as the keyed records of `__consumer_offsets`. The last record of a key is the
// one that counts, and one without a value, a tombstone, deletes the key. Until a store is attached, nothing is kept.
#pragma once

#include <functional>

#include "protocol/decoder.hpp"
#include "protocol/encoder.hpp"

namespace broker {

struct GroupRecord {
  protocol::Bytes key;                   // the record's type in two bytes, then the key's fields
  std::optional<protocol::Bytes> value;  // the value's version in two bytes, then its fields
};
using GroupRecords = std::vector<GroupRecord>;

template <class Key>
GroupRecord group_tombstone(const Key& key) {
  protocol::Writer out;
  out.integer(Key::record_type);
  protocol::encode(out, key, 0);
  return {std::move(out.bytes), std::nullopt};
}

template <class Key, class Value>
GroupRecord group_record(const Key& key, const Value& value, protocol::Version version = Value::valid_versions.last) {
  static_assert(Key::record_type == Value::record_type);
  protocol::Writer out;
  out.integer(version);
  protocol::encode(out, value, version);
  return {group_tombstone(key).key, std::move(out.bytes)};
}

class GroupJournal {
 public:
  using Store = std::function<void(std::string_view group_id, const GroupRecords& records)>;

  void attach(Store store) { store_ = std::move(store); }

  // A crash keeps all of these records or none. Write before replying: a client acts on what it is told.
  void write(std::string_view group_id, const GroupRecords& records) const {
    if (store_ && !records.empty()) store_(group_id, records);
  }

  // Says how to take a record of Key's type back at start-up. Only the last record of each key is loaded, and no
  // tombstone. Types are loaded in the order in which they were named here.
  template <class Key, class Value>
  void on_load(std::function<void(const Key&, const Value&)> load) {
    const auto take = [load = std::move(load)](protocol::Reader& key, protocol::Reader& value, bool apply) {
      const auto version = value.integer<protocol::Version>();
      if (!Value::valid_versions.contains(version)) refuse_version(version);
      const auto decoded = std::pair(protocol::decode<Key>(key, 0), protocol::decode<Value>(value, version));
      if (apply) load(decoded.first, decoded.second);
    };
    loaders_.push_back({Key::record_type, take});
  }

  // Runs once every record is loaded: the time to start members' sessions.
  void after_load(std::function<void()> finish) { finishers_.push_back(std::move(finish)); }

  // Takes the live records of the store. Those of a type that nobody loads are passed over, and counted in the
  // result. Throws DecodeError.
  std::size_t load(const GroupRecords& records) const;

  // Throws the DecodeError that `load` would, and loads nothing.
  void check(const GroupRecords& records) const { decode_all(records, false); }

 private:
  struct Loader {
    std::int16_t record_type;
    std::function<void(protocol::Reader& key, protocol::Reader& value, bool apply)> take;
  };

  std::size_t decode_all(const GroupRecords& records, bool apply) const;
  [[noreturn]] static void refuse_version(protocol::Version version);

  Store store_;
  std::vector<Loader> loaders_;
  std::vector<std::function<void()>> finishers_;
};

}  // namespace broker
