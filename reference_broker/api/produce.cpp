#include "reference_broker/api/produce.hpp"

namespace broker {
namespace {

using ProducedPartition = protocol::ProduceResponse::PartitionProduceResponse;

ProducedPartition produced_partition(protocol::PartitionIndex index, AppendResult result, protocol::Offset log_start) {
  ProducedPartition answer{.index = index,
                           .error_code = result.error,
                           .base_offset = result.base_offset,
                           .log_append_time_ms = result.append_time,
                           .log_start_offset = log_start};
  if (!result.message.empty()) answer.error_message = std::move(result.message);
  for (RecordError& error : result.record_errors)
    answer.record_errors.push_back({error.batch_index, std::move(error.message)});
  return answer;
}

// Only Kafka's own tools may write to a coordinator's topic.
protocol::ErrorCode objection_to_producing(const Topic* topic, protocol::PartitionIndex index, bool by_id,
                                           const RequestContext& context) {
  using protocol::ErrorCode;
  if (topic == nullptr && by_id) return ErrorCode::unknown_topic_id;
  if (topic == nullptr || topic->partition(index) == nullptr) return ErrorCode::unknown_topic_or_partition;
  if (topic->log(index) == nullptr) return ErrorCode::kafka_storage_error;
  if (is_internal_topic(topic->name) && context.header.client_id != "__admin_client")
    return ErrorCode::invalid_topic_exception;
  return ErrorCode::none;
}

// A version says which codecs a client knows. Zstandard came with v7 (KIP-110).
bool codec_is_too_new(protocol::ByteView records, protocol::Version version) {
  return version < 7 && records.size() >= protocol::batch_layout::header_bytes &&
         protocol::read_batch_header(records).codec() == protocol::Codec::zstd;
}

}  // namespace

protocol::ProduceResponse produce_with(
    const Topics& topics, const protocol::ProduceRequest& request, const RequestContext& context,
    const std::function<AppendResult(Log& log, protocol::ByteView records)>& append) {
  const bool by_id = context.version() >= 13;
  protocol::ProduceResponse response;
  for (const auto& wanted : request.topic_data) {
    if (wanted.partition_data.empty()) continue;
    const Topic* topic = by_id ? topics.find(wanted.topic_id) : topics.find(wanted.name);
    response.responses.push_back({.name = wanted.name, .topic_id = wanted.topic_id});
    std::vector<ProducedPartition>& answers = response.responses.back().partition_responses;
    for (const auto& data : wanted.partition_data) {
      const protocol::ErrorCode error = objection_to_producing(topic, data.index, by_id, context);
      if (error != protocol::ErrorCode::none) {
        answers.push_back(produced_partition(data.index, {.error = error}, protocol::no_offset));
        continue;
      }
      Log& log = *topic->log(data.index);
      AppendResult result = append(log, protocol::view_of(data.records));
      answers.push_back(produced_partition(data.index, std::move(result), log.start_offset()));
    }
  }
  return response;
}

protocol::ProduceResponse produce(const Topics& topics, const protocol::ProduceRequest& request,
                                  const RequestContext& context) {
  const auto append = [version = context.version(), now = wall_clock_ms()](Log& log, protocol::ByteView records) {
    if (codec_is_too_new(records, version)) {
      return refused_append(protocol::ErrorCode::unsupported_compression_type, "zstd needs Produce v7 or later");
    }
    return log.append(records, now);
  };
  return produce_with(topics, request, context, append);
}

}  // namespace broker
