// How a fetch names a topic.
#pragma once

#include <string>
#include <variant>

#include "protocol/messages/fetch.hpp"
#include "reference_broker/common/stage.hpp"

namespace broker {

// A topic as a fetch calls it: by name, or from v13 by id, which a recreated topic does not inherit (KIP-516).
using TopicHandle = std::variant<std::string, protocol::TopicId>;

inline bool fetches_by_id(protocol::Version version) {
  if (has(Stage::kcat_consume)) {
    return version >= 13;
  } else {
    return true;  // so far only the newest version's layout is understood
  }
}

template <class TopicEntry>
TopicHandle handle_of(const TopicEntry& entry, protocol::Version version) {
  return fetches_by_id(version) ? TopicHandle(entry.topic_id) : TopicHandle(entry.topic);
}

}  // namespace broker
