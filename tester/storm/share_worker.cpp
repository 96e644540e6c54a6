#include "tester/storm/share_worker.hpp"

#include <fmt/format.h>

#include "tester/storm/group_clients.hpp"
#include "tester/storm/log_clients.hpp"
#include "tester/storm/promises/group_events.hpp"

namespace tester::storms {
namespace {

// The partition's entry in a request's Topics. One that is not there yet is added.
Json& share_entry(Json& body, const Storm& storm, const TopicPartition& partition) {
  Json& entries = partitions_under(body["Topics"], "TopicId", storm.topic_id(partition.topic), "Partitions");
  for (Json& entry : entries) {
    if (entry["PartitionIndex"] == partition.index) return entry;
  }
  entries.push_back({{"PartitionIndex", partition.index}});
  return entries.back();
}

bool has_acknowledgements(const Json& request) {
  return std::ranges::any_of(request.at("Topics"), [](const Json& topic) {
    return std::ranges::any_of(topic.at("Partitions"),
                               [](const Json& entry) { return !entry.at("AcknowledgementBatches").empty(); });
  });
}

}  // namespace

Worker::Worker(Storm& storm, Client& client, std::string group)
    : storm_(&storm), client_(&client), group_(std::move(group)) {}

Json Worker::heartbeat_body(std::int32_t member_epoch) const {
  return {{"GroupId", group_},
          {"MemberId", id_},
          {"MemberEpoch", member_epoch},
          {"SubscribedTopicNames", Json::array({storm_->partitions().at(0).topic})}};
}

Task<> Worker::join() {
  id_ = new_member_id(client_->dice());
  Patience patience(*storm_);
  while (true) {
    const Call call = client_->send(storm_share_heartbeat, heartbeat_body(joining_epoch));
    const Operation& done = co_await call;
    const Json& assignment = done.reply.at("Assignment");
    if (reply_error(done) == protocol::ErrorCode::group_max_size_reached) id_.clear();
    if (!is_member() || (!assignment.is_null() && !assignment.at("TopicPartitions").empty())) break;
    if (patience.has_run_out())
      Storm::fail({"Each member of a share group is assigned a partition.",
                   done.name() + " is the last of many joins that got none",
                   {&done}});
    co_await patience.pause();
  }
}

Task<> Worker::leave() {
  if (epoch_ != opening_epoch) {
    Json closing = acknowledge_body(std::nullopt);
    closing["ShareSessionEpoch"] = closing_epoch;
    co_await ask(storm_share_acknowledge, closing);
  }
  forget_session();
  if (!is_member()) co_return;
  const Call call = client_->send(storm_share_heartbeat, heartbeat_body(leaving_epoch));
  id_.clear();
  co_await call;
}

void Worker::forget_session() {
  epoch_ = opening_epoch;
  held_.clear();
}

Json Worker::acknowledge_body(std::optional<Verdict> verdict) const {
  Json body{{"GroupId", group_}, {"MemberId", id_}, {"ShareSessionEpoch", epoch_}, {"Topics", Json::array()}};
  if (!verdict) return body;
  for (const AcquiredRange& range : held_) {
    share_entry(body, *storm_, range.partition)["AcknowledgementBatches"].push_back(
        {{"FirstOffset", range.first},
         {"LastOffset", range.last},
         {"AcknowledgeTypes", Json::array({static_cast<int>(*verdict)})}});
  }
  return body;
}

Json Worker::fetch_body(std::optional<Verdict> verdict, const std::vector<TopicPartition>& partitions, Millis max_wait,
                        std::int64_t max_records) const {
  Json body = acknowledge_body(verdict);
  for (const TopicPartition& partition : partitions) share_entry(body, *storm_, partition);
  body.update({{"MaxWaitMs", max_wait.count()},
               {"MinBytes", 1},
               {"MaxBytes", 1 << 20},
               {"MaxRecords", max_records},
               {"BatchSize", 500}});
  return body;
}

void Worker::take_reply(const Operation& done) {
  if (done.reply.at("ErrorCode") != 0) return;
  epoch_ = std::max(epoch_, done.request.at("ShareSessionEpoch").get<std::int32_t>() + 1);
  if (has_acknowledgements(done.request)) held_.clear();
  for (const AcquiredRange& range : acquired_by(done, storm_->history())) held_.push_back(range);
  std::ranges::sort(held_, {}, &AcquiredRange::first);
}

Task<> Worker::ask(const char* api, Json body) {
  const Call call = client_->send(api, body);
  take_reply(co_await call);
}

Task<std::vector<Worker>> hire_workers(Storm& storm, std::int64_t each) {
  std::vector<Worker> workers;
  for (const std::string& group : storm.names("groups")) {
    const std::string role = fmt::format("group {} worker", std::ssize(workers) / each + 1);
    for (Client* client : storm.clients(role, each)) workers.emplace_back(storm, *client, group);
  }
  std::vector<Task<>> joins;
  for (Worker& worker : workers) joins.push_back(worker.join());
  storm.burst();
  co_await storm.all(std::move(joins));
  co_return workers;
}

Task<> dismiss_workers(std::vector<Worker>& workers) {
  for (Worker& worker : workers) co_await worker.leave();
}

Task<> drain_queue(Storm& storm, Worker& worker) {
  std::optional<Patience> patience;
  for (std::size_t fewest = SIZE_MAX;;) {
    Deliveries left = read_deliveries(storm.history());
    std::erase_if(left.records, [&](const auto& entry) {
      return entry.first.group != worker.group() || entry.second.needs_no_delivery();
    });
    if (left.records.empty()) break;
    if (!patience || left.records.size() < fewest) patience.emplace(storm);
    fewest = std::min(fewest, left.records.size());
    if (patience->has_run_out()) {
      const auto& [record, life] = *left.records.begin();
      Breach breach{"Every record is delivered until it is accepted, is rejected, or has reached the delivery limit.",
                    record.name() + " is none of those, but no fetch gets it any more",
                    {life.produce}};
      if (!life.deliveries.empty()) breach.proof.push_back(life.deliveries.back().fetch);
      if (!life.acknowledgements.empty()) breach.proof.push_back(life.acknowledgements.back().by);
      breach.proof.push_back(&storm.history().operations.back());
      Storm::fail(breach);
    }
    co_await patience->pause();
    co_await worker.ask(storm_share_fetch, worker.fetch_body(std::nullopt, storm.partitions(), Millis(100)));
    if (worker.holds_records()) co_await worker.ask(storm_share_acknowledge, worker.acknowledge_body(Verdict::accept));
  }
}

}  // namespace tester::storms
