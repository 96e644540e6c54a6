// Produce and Fetch on one partition.
#include <algorithm>
#include <thread>

#include "bench/loads.hpp"
#include "protocol/messages/create_topics.hpp"
#include "protocol/messages/fetch.hpp"
#include "protocol/messages/produce.hpp"
#include "protocol/record_batch.hpp"

namespace bench {
namespace {

using namespace std::chrono_literals;

protocol::ErrorCode produce_error(Connection& connection) {
  return connection.receive<protocol::ProduceResponse>(produce_version)
      .responses.at(0)
      .partition_responses.at(0)
      .error_code;
}

}  // namespace

double latency_us(double percentile, double seconds, const std::function<void()>& round) {
  std::vector<double> times;
  for (const Stopwatch whole; whole.seconds() < seconds;) {
    const Stopwatch one;
    round();
    times.push_back(one.seconds() * 1e6);
  }
  std::ranges::sort(times);
  return times.at(static_cast<std::size_t>(percentile / 100 * static_cast<double>(times.size() - 1)));
}

Bytes produce_frame(const std::string& topic, std::size_t records, std::size_t record_bytes, std::int32_t partition) {
  const Bytes value(record_bytes, 'x');
  std::vector<protocol::Record> batch(records, {.value = value});
  for (std::size_t i = 0; i < records; ++i) batch[i].offset_delta = static_cast<std::int32_t>(i);
  const auto now =
      std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::system_clock::now().time_since_epoch());
  protocol::ProduceRequest request{.acks = 1, .timeout_ms = 30s, .topic_data = {{.name = topic}}};
  request.topic_data[0].partition_data.push_back(
      {.index = partition, .records = protocol::build_batch({.base_timestamp = now.count()}, batch)});
  return frame_of(request, produce_version);
}

void await_produced(Connection& connection) { require_no_error(produce_error(connection), "Produce"); }

double create_topic(const Job& job) {
  const Stopwatch watch;
  Connection connection(job.port);
  const protocol::CreateTopicsRequest request{
      .topics = {{.name = job.topic, .num_partitions = static_cast<std::int32_t>(job.amount), .replication_factor = 1}},
      .timeout_ms = 60s};
  require_no_error(connection.call(request, 5).topics.at(0).error_code, "CreateTopics");
  for (std::int32_t partition = 0; partition < job.amount; ++partition) {
    // A partition may get its leader a moment after the topic exists.
    while (connection.send(produce_frame(job.topic, 1, 100, partition)),
           produce_error(connection) != protocol::ErrorCode::none) {
      require(watch.seconds() < 120, "the first Produce");
      std::this_thread::sleep_for(10ms);
    }
  }
  return watch.seconds();
}

double produce_large(const Job& job) {
  constexpr std::int64_t in_flight = 4;
  const Bytes frame = produce_frame(job.topic, 500, 1000);
  const std::int64_t requests = job.amount * 1'000'000 / std::ssize(frame);
  Connection connection(job.port);
  const Stopwatch watch;
  for (std::int64_t i = 0; i < requests + in_flight; ++i) {
    if (i >= in_flight) await_produced(connection);
    if (i < requests) connection.send(frame);
  }
  return static_cast<double>(requests * std::ssize(frame)) / 1e6 / watch.seconds();
}

double fetch_large(const Job& job) {
  constexpr std::int32_t reply_bytes = 4'000'000;
  protocol::FetchRequest request{
      .max_bytes = reply_bytes, .topics = {{.topic = job.topic, .partitions = {{.partition_max_bytes = reply_bytes}}}}};
  protocol::Offset& next = request.topics[0].partitions[0].fetch_offset;
  Connection connection(job.port);
  const Stopwatch watch;
  std::int64_t fetched = 0;
  while (fetched < job.amount * 1'000'000) {
    const auto reply = connection.call(request, fetch_version);
    const auto& partition = reply.responses.at(0).partitions.at(0);
    require_no_error(partition.error_code, "Fetch");
    ByteView records = protocol::view_of(partition.records);
    require(!records.empty(), "fetching that much");
    while (const auto batch = protocol::take_batch(records)) {
      next = protocol::read_batch_header(*batch).last_offset() + 1;
      fetched += std::ssize(*batch);
    }
  }
  return static_cast<double>(fetched) / 1e6 / watch.seconds();
}

// Two bursts are in flight, so the broker always has the next one waiting.
double produce_small(const Job& job) {
  constexpr int burst_requests = 64;
  const Bytes frame = produce_frame(job.topic, 1);
  Bytes burst;
  for (int i = 0; i < burst_requests; ++i) protocol::append(burst, frame);
  Connection connection(job.port);
  const Stopwatch watch;
  connection.send(burst);
  double answered = 0;
  for (bool more = true; more; answered += burst_requests) {
    more = watch.seconds() < static_cast<double>(job.amount);
    if (more) connection.send(burst);
    for (int i = 0; i < burst_requests; ++i) await_produced(connection);
  }
  return answered / watch.seconds();
}

double produce_latency(const Job& job) {
  const Bytes frame = produce_frame(job.topic, 1);
  Connection connection(job.port);
  return latency_us(99, static_cast<double>(job.amount), [&] {
    connection.send(frame);
    await_produced(connection);
  });
}

}  // namespace bench
