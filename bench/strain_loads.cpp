// Very many segments in one log, and clients that stop reading.
#include <deque>
#include <thread>

#include "bench/loads.hpp"
#include "protocol/messages/delete_records.hpp"
#include "protocol/messages/fetch.hpp"
#include "protocol/messages/incremental_alter_configs.hpp"
#include "protocol/messages/list_offsets.hpp"

namespace bench {
namespace {

void set_topic_config(Connection& connection, const Job& job, const std::string& name, const std::string& value) {
  constexpr std::int8_t topic_resource = 2;
  const protocol::IncrementalAlterConfigsRequest request{
      .resources = {
          {.resource_type = topic_resource, .resource_name = job.topic, .configs = {{.name = name, .value = value}}}}};
  require_no_error(connection.call(request, 1).responses.at(0).error_code, "setting " + name);
}

protocol::Offset listed_offset(Connection& connection, const Job& job, protocol::Timestamp landmark) {
  const protocol::ListOffsetsRequest request{.replica_id = -1,
                                             .topics = {{.name = job.topic, .partitions = {{.timestamp = landmark}}}}};
  const auto found = connection.call(request, 7).topics.at(0).partitions.at(0);
  require_no_error(found.error_code, "ListOffsets");
  return found.offset;
}

}  // namespace

double roll_segments(const Job& job) {
  Connection connection(job.port);
  set_topic_config(connection, job, "internal.segment.bytes", "200");  // room for one batch
  const Bytes frame = produce_frame(job.topic, 1);
  const Stopwatch watch;
  for (std::int64_t i = 0; i < job.amount; ++i) {
    connection.send(frame);
    await_produced(connection);
  }
  return watch.us_for_each(job.amount);
}

double drop_segments(const Job& job) {
  Connection connection(job.port);
  const Stopwatch watch;
  for (protocol::Offset start = 1; start <= job.amount; ++start) {
    const protocol::DeleteRecordsRequest request{.topics = {{.name = job.topic, .partitions = {{.offset = start}}}}};
    require_no_error(connection.call(request, 2).topics.at(0).partitions.at(0).error_code, "DeleteRecords");
  }
  return watch.us_for_each(job.amount);
}

double expire_segments(const Job& job) {
  constexpr protocol::Timestamp latest = -1;
  constexpr protocol::Timestamp earliest = -2;
  Connection connection(job.port);
  set_topic_config(connection, job, "retention.ms", "1");
  const Stopwatch watch;
  while (listed_offset(connection, job, earliest) < listed_offset(connection, job, latest)) {
    require(watch.seconds() < 60, "retention");
    std::this_thread::sleep_for(std::chrono::milliseconds{1});
  }
  return watch.us_for_each(job.amount);
}

// Each partition has too little to be sent from its file, so every record of a reply is in the broker's memory.
double stalled_fetchers(const Job& job) {
  constexpr std::int32_t partitions = 10'000;
  Connection connection(job.port);
  protocol::FetchRequest request{.topics = {{.topic = job.topic}}};
  auto& wanted = request.topics[0].partitions;
  for (std::int32_t partition = 0; partition < partitions; ++partition) {
    connection.send(produce_frame(job.topic, 1, 4'000, partition));
    await_produced(connection);
    wanted.push_back({.partition = partition, .partition_max_bytes = 1'000'000});
  }
  std::deque<Connection> stalled;
  for (std::int64_t i = 0; i < job.amount; ++i) stalled.emplace_back(job.port).send(frame_of(request, fetch_version));
  for (const Connection& one : stalled) one.await_reply();

  const Stopwatch watch;
  double fetched = 0;
  while (!wanted.empty()) {
    const auto reply = connection.call(request, fetch_version);
    wanted.clear();
    for (const auto& partition : reply.responses.at(0).partitions) {
      require_no_error(partition.error_code, "Fetch");
      const std::size_t size = protocol::size_of(partition.records);
      fetched += static_cast<double>(size);
      if (size == 0) wanted.push_back({.partition = partition.partition_index, .partition_max_bytes = 1'000'000});
    }
    require(wanted.size() < reply.responses[0].partitions.size(), "fetching beside stalled clients");
  }
  return fetched / 1e6 / watch.seconds();
}

}  // namespace bench
