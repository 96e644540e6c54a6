// The offset may be in the middle of a batch, and -1 is the log's end. One behind the start changes nothing and is no
// error, so a request can be repeated. A partition fails alone.
#include "reference_broker/api/delete_records.hpp"

#include <spdlog/spdlog.h>

#include "reference_broker/log/log.hpp"

namespace broker {
namespace {

protocol::ErrorCode delete_before(Log& log, std::string_view topic, protocol::Offset offset) {
  using protocol::ErrorCode;
  constexpr protocol::Offset high_watermark = -1;
  if (is_internal_topic(topic)) return ErrorCode::invalid_topic_exception;
  if (!log.config().delete_old) return ErrorCode::policy_violation;
  if (offset == high_watermark) offset = log.end_offset();
  if (offset < 0 || offset > log.end_offset()) return ErrorCode::offset_out_of_range;
  try {
    log.advance_start(offset);
    return ErrorCode::none;
  } catch (const StorageError& error) {
    spdlog::error("{}", error.what());
    return ErrorCode::kafka_storage_error;
  }
}

}  // namespace

protocol::DeleteRecordsResponse delete_records(const Topics& topics, const protocol::DeleteRecordsRequest& request) {
  protocol::DeleteRecordsResponse response;
  for (const auto& topic : request.topics) {
    response.topics.push_back({.name = topic.name});
    for (const auto& partition : topic.partitions) {
      Log* log = topics.find_log(topic.name, partition.partition_index);
      const protocol::ErrorCode error = log == nullptr
                                            ? missing_log_error(topics.find(topic.name), partition.partition_index)
                                            : delete_before(*log, topic.name, partition.offset);
      const protocol::Offset start = error == protocol::ErrorCode::none ? log->start_offset() : protocol::no_offset;
      response.topics.back().partitions.push_back({partition.partition_index, start, error});
    }
  }
  return response;
}

}  // namespace broker
