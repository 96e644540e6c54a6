// The broker's request path, from a frame's bytes to the reply.
#include <spdlog/spdlog.h>

#include "protocol/messages/create_topics.hpp"
#include "protocol/messages/incremental_alter_configs.hpp"
#include "protocol/reflect/dissect.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/test_topics.hpp"

namespace fuzz {
namespace {

// The seeds call every topic and group "t".
protocol::TopicId prepare_broker(support::TestBroker& broker) {
  constexpr std::int8_t group_resource = 32;
  broker.ask(protocol::CreateTopicsRequest{.topics = {{.name = "t", .num_partitions = 2, .replication_factor = 1}}});
  broker.ask(protocol::IncrementalAlterConfigsRequest{
      .resources = {{.resource_type = group_resource,
                     .resource_name = "t",
                     .configs = {{.name = "share.auto.offset.reset", .value = "earliest"}}}}});
  const broker::Topic& topic = *broker.node().metadata.topics.find("t");
  for (int records = 1; records <= 4; ++records)
    broker.replica("t").append(support::test_batch(records), broker.clock().wall_time());
  return topic.id;
}

// No fuzzer guesses an id or a CRC. The odd ids become the topic's, and the batches of a frame of odd size are mended.
void open_the_way(std::span<std::uint8_t> frame, const protocol::TopicId& topic) {
  for (const protocol::Span& span : protocol::dissect_request(frame, {.leaves_out_records = true}).spans) {
    if (span.role != protocol::SpanRole::value) continue;
    const std::span<std::uint8_t> field = frame.subspan(span.begin, span.end - span.begin);
    if (span.field->type == protocol::FieldType::uuid && field.front() % 2 == 1)
      std::ranges::copy(topic.bytes, field.begin());
    if (span.field->type == protocol::FieldType::records && frame.size() % 2 == 1) put_crcs_right(field);
  }
}

}  // namespace

void serve_requests(protocol::ByteView input) {
  spdlog::set_level(spdlog::level::off);
  support::TestBroker broker(broker::Properties{{"offsets.topic.num.partitions", "1"},
                                                {"share.coordinator.state.topic.num.partitions", "1"},
                                                {"group.initial.rebalance.delay.ms", "0"}});
  const protocol::TopicId topic = prepare_broker(broker);
  try {
    for (protocol::Reader frames(input); frames.remaining() > 0;) {
      const std::size_t claimed = protocol::frame_size_bytes + protocol::Reader(frames).integer<std::uint32_t>();
      protocol::Bytes frame = protocol::copy_of(frames.take(std::min(claimed, frames.remaining())));
      open_the_way(frame, topic);
      protocol::Reader in(protocol::ByteView(frame).subspan(protocol::frame_size_bytes));
      const protocol::RequestHeader header = protocol::read_request_header(in);
      broker.dispatch(header, in.rest(), 1);
    }
  } catch (const protocol::DecodeError&) {
    return;  // the server closes such a connection
  }
}

}  // namespace fuzz
