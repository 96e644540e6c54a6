// What should cost the same at ten times the size.
#include <deque>

#include "bench/loads.hpp"
#include "protocol/messages/fetch.hpp"

namespace bench {
namespace {

double median_produce_us(const Job& job) {
  const Bytes frame = produce_frame(job.topic, 1);
  Connection connection(job.port);
  return latency_us(50, 0.5, [&] {
    connection.send(frame);
    await_produced(connection);
  });
}

}  // namespace

double idle_fetch(const Job& job) {
  protocol::FetchRequest request{.session_epoch = 0, .topics = {{.topic = job.topic}}};
  for (std::int32_t partition = 0; partition < job.amount; ++partition) {
    request.topics[0].partitions.push_back(
        {.partition = partition, .fetch_offset = 1, .partition_max_bytes = 1'000'000});
  }
  Connection connection(job.port);
  request.session_id = connection.call(request, fetch_version).session_id;
  require(request.session_id != 0, "opening a session");
  request.topics.clear();
  return latency_us(50, 0.5, [&] {
    ++request.session_epoch;
    const auto reply = connection.call(request, fetch_version);
    require(reply.error_code == protocol::ErrorCode::none && reply.responses.empty(), "an idle fetch");
  });
}

double idle_connections(const Job& job) {
  const Bytes frame = produce_frame(job.topic, 1);
  std::deque<Connection> idle;
  for (std::int64_t i = 0; i < job.amount; ++i) {
    idle.emplace_back(job.port).send(frame);
    await_produced(idle.back());
  }
  return median_produce_us(job);
}

double stalled_reader(const Job& job) {
  const protocol::FetchRequest request{
      .topics = {{.topic = job.topic, .partitions = {{.partition_max_bytes = 4'000'000}}}}};
  const Connection stalled(job.port);
  for (std::int64_t i = 0; i < job.amount; ++i) stalled.send(frame_of(request, fetch_version));
  return median_produce_us(job);
}

}  // namespace bench
