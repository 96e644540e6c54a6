// Share groups: acquiring records and accepting them.
#include <poll.h>

#include <thread>

#include "bench/loads.hpp"
#include "protocol/messages/find_coordinator.hpp"
#include "protocol/messages/incremental_alter_configs.hpp"
#include "protocol/messages/share_fetch.hpp"
#include "protocol/messages/share_group_heartbeat.hpp"

namespace bench {
namespace {

using namespace std::chrono_literals;

// The group is named after the topic, and starts at its first record.
void fill_queue(const Job& job, std::int64_t batches, std::size_t records_a_batch) {
  constexpr std::int8_t group_resource = 32;
  Connection connection(job.port);
  const protocol::IncrementalAlterConfigsRequest request{
      .resources = {{.resource_type = group_resource,
                     .resource_name = job.topic,
                     .configs = {{.name = "share.auto.offset.reset", .value = "earliest"}}}}};
  require_no_error(connection.call(request, 1).responses.at(0).error_code, "setting the group's start");
  connection.call(protocol::FindCoordinatorRequest{.coordinator_keys = {job.topic}}, 4);
  const Bytes frame = produce_frame(job.topic, records_a_batch);
  for (std::int64_t i = 0; i < batches; ++i) {
    connection.send(frame);
    await_produced(connection);
  }
}

class ShareMember {
 public:
  // Joins, and waits for its assignment.
  explicit ShareMember(const Job& job) : connection_(job.port) {
    protocol::ShareGroupHeartbeatRequest beat{.group_id = job.topic,
                                              .member_id = protocol::Uuid::random().to_base64(),
                                              .subscribed_topic_names = {{job.topic}}};
    for (const Stopwatch watch; request_.topics.empty(); std::this_thread::sleep_for(20ms)) {
      require(watch.seconds() < 60, "getting an assignment");
      const auto reply = connection_.call(beat, 1);
      if (reply.error_code == protocol::ErrorCode::none) beat.member_epoch = reply.member_epoch;
      if (!reply.assignment || reply.assignment->topic_partitions.empty()) continue;
      request_ = {.group_id = job.topic,
                  .member_id = beat.member_id,
                  .max_wait_ms = 100ms,
                  .min_bytes = 1,
                  .max_bytes = 1'000'000,
                  .topics = {{.topic_id = reply.assignment->topic_partitions[0].topic_id, .partitions = {{}}}}};
    }
  }

  int descriptor() const { return connection_.descriptor(); }

  std::int64_t fetch(std::int32_t most, bool keep = false) {
    ask(most);
    return take_reply(keep);
  }

  // Accepts what the fetch before acquired, unless that was kept.
  void ask(std::int32_t most) {
    request_.max_records = request_.batch_size = most;
    connection_.send(frame_of(request_, 1));
  }

  // Gives the number of records acquired.
  std::int64_t take_reply(bool keep = false) {
    constexpr std::int8_t accept = 1;
    const auto reply = connection_.receive<protocol::ShareFetchResponse>(1);
    require_no_error(reply.error_code, "ShareFetch");
    ++request_.share_session_epoch;
    auto& acknowledgements = request_.topics[0].partitions[0].acknowledgement_batches;
    acknowledgements.clear();
    std::int64_t acquired = 0;
    if (reply.responses.empty() || reply.responses[0].partitions.empty()) return acquired;
    require_no_error(reply.responses[0].partitions[0].acknowledge_error_code, "accepting");
    for (const auto& range : reply.responses[0].partitions[0].acquired_records) {
      acquired += range.last_offset - range.first_offset + 1;
      if (!keep) acknowledgements.push_back({range.first_offset, range.last_offset, {accept}});
    }
    return acquired;
  }

 private:
  Connection connection_;
  protocol::ShareFetchRequest request_;
};

}  // namespace

// 8 members of 200 records each stay under the usual cap of 2,000 locks. One thread serves them all, since switching
// between eight would cost more than the broker does.
double share_consume(const Job& job) {
  constexpr int member_count = 8;
  constexpr std::int32_t records_a_fetch = 200;
  fill_queue(job, job.amount / 100, 100);
  std::vector<std::unique_ptr<ShareMember>> members(member_count);
  std::vector<pollfd> sockets;
  for (auto& member : members) {
    member = std::make_unique<ShareMember>(job);
    sockets.push_back({member->descriptor(), POLLIN, 0});
  }
  // The first fetch sets the partition up, which is not what is measured.
  std::int64_t before = 0;
  for (const Stopwatch watch; before == 0; before = members[0]->fetch(records_a_fetch))
    require(watch.seconds() < 60, "the first ShareFetch");

  const Stopwatch watch;
  for (const auto& member : members) member->ask(records_a_fetch);
  for (std::int64_t acquired = before; acquired < job.amount;) {
    require(::poll(sockets.data(), sockets.size(), 60'000) > 0 && watch.seconds() < 120, "consuming every record");
    for (std::size_t i = 0; i < members.size(); ++i) {
      if (sockets[i].revents == 0) continue;
      acquired += members[i]->take_reply();
      members[i]->ask(records_a_fetch);
    }
  }
  return static_cast<double>(job.amount - before) / watch.seconds();
}

// The locks are taken one by one, so that they are not one range. The group's cap on locks must allow for them.
double share_locked(const Job& job) {
  constexpr std::int64_t rounds = 2000;
  fill_queue(job, job.amount + rounds, 1);
  ShareMember holder(job);
  ShareMember worker(job);
  for (std::int64_t i = 0; i < job.amount; ++i) require(holder.fetch(1, true) == 1, "locking a record");
  const Stopwatch watch;
  for (std::int64_t i = 0; i < rounds; ++i) require(worker.fetch(1) == 1, "acquiring a record");
  return watch.seconds() * 1e6 / rounds;
}

}  // namespace bench
