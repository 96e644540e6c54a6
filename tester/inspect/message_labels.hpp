// Labels a message that was dissected by its schema: a frame, or a key or value in one of Kafka's own logs.
#pragma once

#include "protocol/reflect/frame_layout.hpp"
#include "tester/inspect/labels.hpp"

namespace tester {

struct DissectedMessage {
  const protocol::Dissection& dissection;
  protocol::Dialect dialect;
  protocol::ByteView bytes;  // up to the message's end, or to the cut
  bool is_cut = false;       // the message goes on, but its bytes are not known
  std::string path;          // stands before each label's
  std::string rest_problem;  // of what follows the last field, if that is not an error of the dissection
};

void walk_message(const DissectedMessage& message, const LabelSink& sink);

// Only the first `known_bytes` are real and get labels: the rest are zeros that stand in for what a capture lacks.
// `body_problem` goes on the body of a layout that has none.
void walk_frame(const protocol::FrameLayout& layout, protocol::ByteView frame, std::size_t known_bytes,
                const LabelSink& sink, const std::string& body_problem = "");

}  // namespace tester
