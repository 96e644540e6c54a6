#include "tests/fuzz/targets.hpp"

#include <spdlog/spdlog.h>

#include <sstream>

#include "protocol/messages/create_topics.hpp"
#include "protocol/messages/fetch.hpp"
#include "protocol/messages/produce.hpp"
#include "protocol/record_batch.hpp"
#include "tester/errors.hpp"
#include "tester/inspect/inspect_capture.hpp"
#include "tests/fuzz/verdict_target.hpp"
#include "tests/support/test_broker.hpp"

namespace fuzz {
namespace {

using protocol::ByteView;

// An API key and a version, a byte each, then the frame.
void decode_reply(ByteView input) {
  if (input.size() < 2) return;
  tester::label_response(protocol::ApiKey{input[0]}, input[1], input.subspan(2));
}

void create_topic(support::TestBroker& broker) {
  broker.ask(protocol::CreateTopicsRequest{.topics = {{.name = "t", .num_partitions = 1, .replication_factor = 1}}});
}

// Frames back to back, as on one connection, to a new broker that has a topic "t".
void serve_requests(ByteView input) {
  spdlog::set_level(spdlog::level::off);
  support::TestBroker broker(
      broker::Properties{{"offsets.topic.num.partitions", "1"}, {"share.coordinator.state.topic.num.partitions", "1"}});
  create_topic(broker);
  try {
    for (protocol::Reader frames(input); frames.remaining() > 0;) {
      protocol::Reader frame = frames.split(std::min<std::size_t>(frames.integer<std::uint32_t>(), frames.remaining()));
      const protocol::RequestHeader header = protocol::read_request_header(frame);
      broker.dispatch(header, frame.rest(), 1);
    }
  } catch (const protocol::DecodeError&) {
    return;  // the server closes such a connection
  }
}

// The input is a partition's log after a crash. Whatever is left of it, the broker starts and goes on from its end.
void recover_log(ByteView input) {
  spdlog::set_level(spdlog::level::off);
  const support::ScratchDirectory directory;
  const broker::Properties settings{{"log.dirs", directory.path()}};
  {
    support::TestBroker killed(settings);
    create_topic(killed);
  }
  tester::write_file(directory / "t-0/00000000000000000000.log", protocol::as_text(input));
  support::TestBroker broker(settings);
  const protocol::FetchRequest fetch{.topics = {{.topic = "t", .partitions = {{.partition_max_bytes = 1'000'000}}}}};
  const auto fetched = broker.ask(fetch, 12).responses.at(0).partitions.at(0);
  ByteView served = protocol::view_of(fetched.records);
  while (const auto batch = protocol::take_batch(served)) {
    if (protocol::read_batch_header(*batch).crc != protocol::compute_batch_crc(*batch))
      throw std::logic_error("a corrupt batch was served");
  }
  const std::vector<protocol::Record> one(1);
  broker.ask(
      protocol::ProduceRequest{
          .acks = 1, .topic_data = {{.name = "t", .partition_data = {{.records = protocol::build_batch({}, one)}}}}},
      9);
}

void read_capture(ByteView input) {
  if (input.empty()) return;
  protocol::Bytes copy = protocol::copy_of(input);
  std::ostringstream printed;
  tester::Listing listing(input.size() % 2 == 0 ? tester::json_printer(printed) : tester::tree_printer(printed, false),
                          printed);
  try {
    tester::inspect_capture(::fmemopen(copy.data(), copy.size(), "r"), "input", std::nullopt, listing);
  } catch (const tester::RigError&) {
    return;  // a refusal, with its reason
  }
}

}  // namespace

const std::map<std::string, Target>& targets() {
  static const std::map<std::string, Target> all{{"reply", decode_reply},
                                                 {"request", serve_requests},
                                                 {"recovery", recover_log},
                                                 {"capture", read_capture},
                                                 {"verdict", reach_verdict}};
  return all;
}

}  // namespace fuzz
