// Very many members of one group, which is named after its topic. They join, settle on an assignment and leave.
#include <algorithm>
#include <deque>
#include <map>
#include <set>
#include <thread>

#include "bench/loads.hpp"
#include "protocol/messages/consumer_group_heartbeat.hpp"
#include "protocol/messages/describe_groups.hpp"
#include "protocol/messages/join_group.hpp"
#include "protocol/messages/leave_group.hpp"
#include "protocol/messages/metadata.hpp"
#include "protocol/messages/share_group_heartbeat.hpp"

namespace bench {
namespace {

using namespace std::chrono_literals;

// A member of a consumer group or a share group, whose heartbeats are much alike.
template <class Request>
struct BeatingMember {
  Request request;
  std::vector<protocol::PartitionIndex> partitions;

  // Says whether its epoch or its partitions changed.
  bool beat(Connection& connection) {
    const auto reply = connection.call(request, 1);
    require_no_error(reply.error_code, "a heartbeat");
    const auto before = std::pair(std::exchange(request.member_epoch, reply.member_epoch), partitions);
    request.subscribed_topic_names.reset();
    if (reply.assignment) {
      const auto& topics = reply.assignment->topic_partitions;
      partitions = topics.empty() ? std::vector<protocol::PartitionIndex>{} : topics[0].partitions;
      if constexpr (requires { request.topic_partitions; }) {
        request.topic_partitions.emplace();
        for (const auto& topic : topics) request.topic_partitions->push_back({topic.topic_id, topic.partitions});
      }
    }
    return before != std::pair(request.member_epoch, partitions);
  }
};

// One member in `readers_apart` subscribes to the topic, and the others to one that does not exist.
template <class Request>
double fill_and_empty(const Job& job, Request request, std::int64_t readers_apart) {
  Connection connection(job.port);
  const protocol::MetadataRequest about_topic{.topics = {{{.name = job.topic}}}};
  const std::size_t partition_count = connection.call(about_topic, 12).topics.at(0).partitions.size();
  request.group_id = job.topic;

  const Stopwatch watch;
  std::vector<BeatingMember<Request>> members;
  for (std::int64_t i = 0; i < job.amount; ++i) {
    request.member_id = protocol::Uuid::random().to_base64();
    request.subscribed_topic_names = {{i % readers_apart == 0 ? job.topic : "other"}};
    members.push_back({request});
    members.back().beat(connection);
  }
  for (bool changed = true; std::exchange(changed, false);) {
    for (auto& member : members) changed = member.beat(connection) || changed;
  }

  std::set<protocol::PartitionIndex> assigned;
  std::set<std::size_t> loads;
  for (std::int64_t i = 0; i < job.amount; i += readers_apart) {
    assigned.insert(members[i].partitions.begin(), members[i].partitions.end());
    loads.insert(members[i].partitions.size());
  }
  require(assigned.size() == partition_count && *loads.rbegin() - *loads.begin() <= 1, "assigning all, and evenly");

  // One that stays is heard after each that goes, which is what calls for a new assignment.
  for (; !members.empty(); members.pop_back()) {
    members.front().beat(connection);
    members.back().request.member_epoch = -1;
    members.back().beat(connection);
  }
  return watch.us_for_each(job.amount);
}

protocol::ConsumerGroupHeartbeatRequest consumer_join() {
  protocol::ConsumerGroupHeartbeatRequest request{.rebalance_timeout_ms = 10min};
  request.topic_partitions.emplace();
  return request;
}

}  // namespace

double consumer_group(const Job& job) { return fill_and_empty(job, consumer_join(), 1); }
double mixed_consumer_group(const Job& job) { return fill_and_empty(job, consumer_join(), 10); }
double share_group(const Job& job) { return fill_and_empty(job, protocol::ShareGroupHeartbeatRequest{}, 1); }

// A JoinGroup waits for all the others, so each member needs a connection of its own.
double classic_group(const Job& job) {
  constexpr protocol::Version version = 3;  // the last in which one request is enough to join
  const auto join = [&](const Connection& connection, const std::string& member_id, std::uint8_t metadata) {
    const protocol::JoinGroupRequest request{job.topic, 10min, 10min, member_id, {}, "bench", {{"range", {metadata}}}};
    connection.send(frame_of(request, version));
  };
  const auto await_joined = [](Connection& connection) {
    const auto reply = connection.receive<protocol::JoinGroupResponse>(version);
    require_no_error(reply.error_code, "JoinGroup");
    return reply.member_id;
  };
  std::deque<Connection> connections;
  while (std::ssize(connections) < job.amount) connections.emplace_back(job.port);
  Connection& first = connections.front();

  const Stopwatch watch;
  join(first, "", 0);
  const std::string first_id = await_joined(first);
  std::for_each(connections.begin() + 1, connections.end(), [&](const Connection& other) { join(other, "", 0); });
  const protocol::DescribeGroupsRequest describe{.groups = {job.topic}};
  while (std::ssize(first.call(describe, 5).groups.at(0).members) < job.amount) std::this_thread::sleep_for(1ms);
  join(first, first_id, 0);
  std::map<std::string, Connection*> members;
  for (Connection& connection : connections) members[await_joined(connection)] = &connection;

  for (const auto& [id, connection] : members) join(*connection, id, 1);  // a second rebalance, in order of id
  for (const auto& [id, connection] : members) await_joined(*connection);
  for (const auto& [id, connection] : members) {
    const protocol::LeaveGroupRequest leave{.group_id = job.topic, .member_id = id};
    require_no_error(connection->call(leave, 2).error_code, "LeaveGroup");
  }
  return watch.us_for_each(job.amount);
}

}  // namespace bench
