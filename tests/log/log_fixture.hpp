// A log in a scratch directory, opened as the finished broker opens it, and batches to put in it.
#pragma once

#include <gmock/gmock.h>

#include "reference_broker/log/log.hpp"
#include "reference_broker/log/log_manager.hpp"
#include "tests/support/paths.hpp"

namespace broker {

constexpr protocol::Timestamp test_now = 1'700'000'000'000;

struct BatchShape {
  int records = 1;
  std::size_t value_bytes = 12;
  protocol::Timestamp timestamp = test_now;  // of the first record; each next one is a millisecond later
  protocol::Codec codec = protocol::Codec::none;
  std::int64_t producer = protocol::no_producer_id;
  std::int16_t epoch = 0;
  std::int32_t sequence = -1;
};

protocol::Bytes batch_of(const BatchShape& shape);
protocol::Bytes bytes_of(const protocol::Records& records);
std::vector<protocol::Offset> base_offsets_in(const protocol::Records& records);

class LogOnDisk {
 public:
  explicit LogOnDisk(const LogConfig& log_config = {}) : config(log_config) { start(); }

  void start();
  void stop_cleanly();
  void kill();

  AppendResult append(const BatchShape& shape = {}) { return log->append(batch_of(shape), test_now); }
  // Up to the log's end.
  ReadResult read(protocol::Offset offset, std::size_t max_bytes, bool at_least_one_batch) const {
    return log->read(offset, log->end_offset(), max_bytes, at_least_one_batch);
  }
  // As DeleteRecords does it.
  void delete_before(protocol::Offset offset);
  std::string root() const { return scratch_.path(); }
  std::string file(protocol::Offset offset, std::string_view suffix) const;
  std::vector<protocol::Offset> files(std::string_view suffix) const;
  void overwrite(const std::string& path, Position position, std::string_view bytes) const;

 private:
  support::ScratchDirectory scratch_;

 public:
  LogConfig config;
  protocol::TopicId topic_id = protocol::Uuid::random();
  std::optional<LogManager> logs;
  Log* log = nullptr;
};

}  // namespace broker
