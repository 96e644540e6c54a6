// How a log gains abilities. By itself it only appends and reads; checks, rolling, indexes and retention are parts.
#pragma once

#include "protocol/codes.hpp"
#include "reference_broker/log/segment.hpp"

namespace broker {

struct RecordError {
  std::int32_t batch_index;  // the record's place in its batch
  std::string message;
};

struct AppendResult {
  protocol::ErrorCode error = protocol::ErrorCode::none;
  protocol::Offset base_offset = protocol::no_offset;
  protocol::Timestamp append_time = protocol::no_timestamp;  // only under LogAppendTime
  std::string message;                                       // why it was refused
  std::vector<RecordError> record_errors;
  std::size_t inflated_bytes = 0;  // to check it, whatever came of that
};

inline AppendResult refused_append(protocol::ErrorCode error, std::string message) {
  return {.error = error, .message = std::move(message)};
}

// A producer's batch on its way in. Its bytes stay in the request unless a part has to change them.
struct IncomingBatch {
  protocol::BatchHeader header;
  protocol::ByteView bytes;
  protocol::Bytes rewritten;
  std::size_t inflated_bytes = 0;

  protocol::ByteView payload() const { return bytes.subspan(protocol::batch_layout::header_bytes); }

  void rewrite(const protocol::BatchHeader& new_header, protocol::ByteView new_payload) {
    rewritten = protocol::assemble_batch(new_header, new_payload);
    bytes = rewritten;
    header = protocol::read_batch_header(bytes);
  }
};

// Each log has its own parts, and calls them in the order in which they were added. A part is constructed when the
// log has listed its segments, but does not know its end yet. Any call may throw StorageError.
class LogPart {
 public:
  virtual ~LogPart() = default;

  virtual void opened() {}

  // A result answers the producer at once, and nothing is appended.
  virtual std::optional<AppendResult> check(IncomingBatch& /*batch*/, protocol::Timestamp /*now*/) { return {}; }

  // The log is about to be written to, or to move its start. If this throws, it does not.
  virtual void before_change() {}

  // Whether this batch belongs in a new segment.
  virtual bool needs_roll(const protocol::BatchHeader& /*next*/) { return false; }
  virtual void before_roll() {}
  virtual void rolled() {}

  // The batch is in the file. If this throws, the batch is taken out again.
  virtual void written(const StoredBatch& /*batch*/) {}

  // The batch is in the log for good. This must not throw.
  virtual void appended(const StoredBatch& /*batch*/) {}

  // A place in the segment before which no batch reaches this offset, or this time.
  virtual Position skip_to_offset(const Segment& /*segment*/, protocol::Offset /*offset*/) { return 0; }
  virtual Position skip_to_time(const Segment& /*segment*/, protocol::Timestamp /*time*/) { return 0; }

  // The segment's greatest timestamp, if the part knows it.
  virtual std::optional<protocol::Timestamp> max_timestamp(const Segment& /*segment*/) { return {}; }

  virtual void before_drop(const Segment& /*oldest*/) {}

  // The broker is stopping cleanly.
  virtual void closing() {}
};

}  // namespace broker
