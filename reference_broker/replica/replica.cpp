// From an append to its commit.
#include "reference_broker/replica/replica.hpp"

#include "reference_broker/common/invariant.hpp"

namespace broker {

AppendResult Replica::append(protocol::ByteView records, protocol::Timestamp now) {
  AppendResult result = log_.append(records, now);
  commit();
  return result;
}

// stage: durable-groups
void Replica::append_own(protocol::ByteView batch) {
  log_.append_own(batch);
  commit();
}

// The high watermark is the lowest log end among the in-sync replicas, and this replica is the only one.
void Replica::commit() {
  // not exported
  if (late_commits != nullptr) {
    if (late_commit_) return;
    late_commit_ = late_commits->soon([this] {
      late_commit_.reset();
      advance_high_watermark(log_end_offset());
    });
    return;
  }

  advance_high_watermark(log_end_offset());
}

void Replica::advance_high_watermark(protocol::Offset offset) {
  if (offset <= high_watermark_) return;
  invariant(offset <= log_end_offset(), "only what was appended is committed");
  high_watermark_ = offset;
  watchers.notify();  // stage: produce-acks
}

// stage: delete-records
void Replica::advance_start(protocol::Offset offset) {
  invariant(offset <= high_watermark_, "a client deletes only committed records");
  watchers.notify();
  log_.advance_start(offset);
}

// stage: retention
void Replica::change_log(const std::function<void(Log&)>& change) {
  const protocol::Offset start = log_start_offset();
  const auto follow_start = [this, start] {
    if (log_start_offset() == start) return;
    advance_high_watermark(log_start_offset());  // as in Kafka, it never lies before the start
    watchers.notify();
  };
  try {
    change(log_);
  } catch (const StorageError&) {
    follow_start();  // some segments may have gone
    throw;
  }
  follow_start();
}

}  // namespace broker
