// Hands each record of __cluster_metadata to those who keep state from it. The same listeners hear the records that
// are replayed at a start and those that are appended later, so what a restart rebuilds is what there was before.
#pragma once

#include <functional>
#include <map>

#include "protocol/decoder.hpp"

namespace broker {

// A record's value starts with three varints: this, the record's type and its version. The message follows.
constexpr std::uint32_t metadata_frame_version = 1;

// The value, taken apart.
struct MetadataValue {
  std::uint32_t type = 0;
  protocol::Version version = 0;
  protocol::ByteView message;
};

// Throws DecodeError.
MetadataValue parse_metadata_value(protocol::ByteView value);

class MetadataRecords {
 public:
  // `Record` is a struct of protocol/messages/, such as TopicRecord. Types that nobody listens for are passed over.
  template <class Record>
  void listen(std::function<void(const Record&)> listener) {
    listeners_.emplace(Record::record_type, [listener = std::move(listener)](const MetadataValue& value) {
      if (!Record::valid_versions.contains(value.version)) refuse_version(value);
      protocol::Reader in(value.message);
      listener(protocol::decode<Record>(in, value.version));
    });
  }

  // Throws std::runtime_error if the record is malformed or contradicts earlier ones.
  void apply(protocol::ByteView value) const;

  // Records that belong together, such as a topic and its partitions, have all been applied.
  void finish_change() const;
  std::vector<std::function<void()>> on_change_finished;

 private:
  [[noreturn]] static void refuse_version(const MetadataValue& value);

  std::multimap<std::uint32_t, std::function<void(const MetadataValue&)>> listeners_;
};

}  // namespace broker
