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
  std::string problem;  // if they should be one of Kafka's own records, but are of no known type or version
};

// The reader stands at the length of the key.
RecordLayout layout_of_record(protocol::Reader record, LogKind kind, bool is_control);
RecordLayout layout_of_old_message(protocol::Reader message, LogKind kind);

// Labels a key or a value, unless it is null or empty: by its layout, or else as text or hex.
void walk_payload(const std::optional<EmbeddedLayout>& layout, const std::optional<protocol::Reader>& content,
                  const std::string& path, const LabelSink& sink, const std::string& problem = "");

// What consumers put in a `bytes` field of this name; null if they put nothing there.
const protocol::MessageSchema* consumer_protocol_schema(std::string_view field);

// Labels a subscription or an assignment, and gives false if the field is not exactly that.
bool walk_consumer_protocol(std::string_view field, protocol::Reader in, const std::string& path,
                            const LabelSink& sink);

}  // namespace tester
