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

// A few kilobytes can inflate to many megabytes, and no other client is served meanwhile.
constexpr std::size_t max_inflated_request_bytes = std::size_t{1} << 30U;

protocol::Codec codec_of(protocol::ByteView records) {
  const bool has_header = records.size() >= protocol::batch_layout::header_bytes;
  return has_header ? protocol::read_batch_header(records).codec() : protocol::Codec::none;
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
  std::size_t inflated_bytes = 0;
  const auto append = [&, now = wall_clock_ms()](Log& log, protocol::ByteView records) {
    // A version says which codecs a client knows. Zstandard came with v7 (KIP-110).
    if (context.version() < 7 && codec_of(records) == protocol::Codec::zstd) {
      return refused_append(protocol::ErrorCode::unsupported_compression_type, "zstd needs Produce v7 or later");
    }
    if (inflated_bytes >= max_inflated_request_bytes && codec_of(records) != protocol::Codec::none) {
      return refused_append(protocol::ErrorCode::message_too_large,
                            "the request's batches inflate to more than 1 GiB in all");
    }
    AppendResult result = log.append(records, now);
    inflated_bytes += result.inflated_bytes;
    return result;
  };
  return produce_with(topics, request, context, append);
}

}  // namespace broker
