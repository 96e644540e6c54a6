// Messages that travel as plain bytes inside something else: the records of Kafka's own logs, control records, and
// what consumers tell each other through a classic group. Each is a few numbers that pick a schema, then the message.
#pragma once

#include "tester/inspect/labels.hpp"

namespace tester {

struct EmbeddedLayout {
  struct Number {
    std::string_view name;
    bool is_varint = false;    // or else an INT16
    std::string_view meaning;  // the name of the record type
  };

  std::vector<Number> prefix;
  const protocol::MessageSchema* schema = nullptr;  // null if the prefix is all there is
  protocol::Version version = 0;
};

// Empty where the bytes are only bytes.
struct RecordLayout {
  std::optional<EmbeddedLayout> key;
  std::optional<EmbeddedLayout> value;
};

// `record` stands at the length of the record's key.
RecordLayout layout_of_record(protocol::Reader record, LogKind kind, bool is_control);

void walk_embedded(const EmbeddedLayout& layout, protocol::Reader in, const std::string& path, const LabelSink& sink);

// Labels a subscription or an assignment, and gives false if the field is not exactly that.
bool walk_consumer_protocol(std::string_view field, protocol::Reader in, const std::string& path,
                            const LabelSink& sink);

}  // namespace tester
