// Labels a message that was dissected by its schema: a frame, or a key or value in one of Kafka's own logs.
#pragma once

#include "protocol/reflect/dissect.hpp"
#include "tester/inspect/labels.hpp"

namespace tester {

struct DissectedMessage {
  const protocol::Dissection& dissection;
  protocol::Dialect dialect;
  protocol::ByteView bytes;  // up to the message's end, or to the cut
  bool is_cut = false;       // the message goes on, but its bytes are not known
  std::string path;          // stands before each label's
};

void walk_message(const DissectedMessage& message, const LabelSink& sink);

}  // namespace tester
