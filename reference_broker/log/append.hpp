// What goes into an append, and what comes out.
#pragma once

#include "protocol/codes.hpp"
#include "protocol/record_batch.hpp"

namespace broker {

// stage: batch-validation
struct RecordError {
  std::int32_t batch_index;  // the record's place in its batch
  std::string message;
};

struct AppendResult {
  protocol::ErrorCode error = protocol::ErrorCode::none;
  protocol::Offset base_offset = protocol::no_offset;
  protocol::Timestamp append_time = protocol::no_timestamp;  // only under LogAppendTime
  std::string message;                                       // why it was refused
  std::vector<RecordError> record_errors;                    // stage: batch-validation

  // stage: compression
  std::size_t inflated_bytes = 0;  // to check it, whatever came of that
};

inline AppendResult refused_append(protocol::ErrorCode error, std::string message) {
  return {.error = error, .message = std::move(message)};
}

// A producer's batch on its way in. Its bytes stay in the request unless they have to change.
struct IncomingBatch {
  protocol::BatchHeader header;
  protocol::ByteView bytes;
  protocol::Bytes rewritten;       // stage: batch-validation
  std::size_t inflated_bytes = 0;  // stage: compression

  // stage: batch-validation
  protocol::ByteView payload() const { return bytes.subspan(protocol::batch_layout::header_bytes); }
  void rewrite(const protocol::BatchHeader& new_header, protocol::ByteView new_payload) {
    rewritten = protocol::assemble_batch(new_header, new_payload);
    bytes = rewritten;
    header = protocol::read_batch_header(bytes);
  }
};

}  // namespace broker
