#include "tester/author/selection.hpp"

#include <fmt/format.h>

#include <set>

#include "tester/course/paths.hpp"

namespace tester {
namespace {

using protocol::ApiKey;

// Those for which the course has rules, and of whose strings draft_body.cpp knows which may be shown.
bool is_drafted_api(ApiKey api) {
  using enum ApiKey;
  constexpr std::array apis{api_versions,
                            metadata,
                            describe_cluster,
                            find_coordinator,
                            produce,
                            fetch,
                            list_offsets,
                            init_producer_id,
                            delete_records,
                            offset_for_leader_epoch,
                            create_topics,
                            delete_topics,
                            create_partitions,
                            describe_topic_partitions,
                            list_partition_reassignments,
                            describe_configs,
                            incremental_alter_configs,
                            alter_configs,
                            list_config_resources,
                            join_group,
                            sync_group,
                            heartbeat,
                            leave_group,
                            consumer_group_heartbeat,
                            offset_commit,
                            offset_fetch,
                            offset_delete,
                            list_groups,
                            describe_groups,
                            consumer_group_describe,
                            delete_groups,
                            share_group_heartbeat,
                            share_fetch,
                            share_acknowledge,
                            share_group_describe,
                            describe_share_group_offsets,
                            alter_share_group_offsets,
                            delete_share_group_offsets};
  return std::ranges::count(apis, api) > 0;
}

bool is_coordinator_unready(const Json& value) {
  if (!value.is_structured()) return false;
  if (value.is_object() && has_any(value, "ErrorCode", {{"one_of", unready_coordinator_errors}})) return true;
  return std::ranges::any_of(value, is_coordinator_unready);
}

std::string why_not_drafted(const CapturedExchange& exchange) {
  const Json& request = exchange.request;
  if (!is_drafted_api(exchange.api)) return "the course does not cover the API";
  if (!protocol::request_schema(exchange.api)->versions.contains(exchange.version))
    return "the course's Kafka lacks the version";
  if (request.is_null()) return "the request is malformed, or not whole in the capture";
  if (exchange.reply.is_null() && !expects_no_reply(exchange)) return "the capture has no reply to it";
  if (has_any(request, "TransactionalId", {{"not", nullptr}}) || has_any(request, "KeyType", 1))
    return "the course has no transactions";
  if (has_any(request, "KeyType", {{"not", 0}}) || has_any(request, "ReplicaState.ReplicaId", {{"at_least", 0}}) ||
      (exchange.is(ApiKey::fetch) && has_any(request, "ReplicaId", {{"at_least", 0}})))
    return "it is a broker's request";
  if (has_any(request, "Resources.ResourceType", {{"not", {{"one_of", {2, 32}}}}}))
    return "a broker's own configs differ between machines, and may be secret";
  if (has_any(request, "SubscribedTopicRegex", {{"not", {{"one_of", {nullptr, ""}}}}}))
    return "a pattern would not match the names that a case draws";
  for (const Json* records : select(request, "TopicData.PartitionData.Records")) {
    if (!records->is_array() || records->empty()) return "its records cannot be read";
  }
  return is_coordinator_unready(exchange.reply) ? "the coordinator was not ready, for which the draft has retry_on"
                                                : "";
}

// The members and sessions that the draft's own steps start.
class Beginnings {
 public:
  bool knows_all_of(const CapturedExchange& exchange) {
    const Json& request = exchange.request;
    const std::string member = member_of(exchange);
    const bool joins = exchange.is(ApiKey::join_group) || has_any(request, "MemberEpoch", 0);
    if (!joins && !member.empty() && !members_.contains(member)) return false;
    const bool goes_on =
        has_any(request, "SessionEpoch", {{"at_least", 1}}) || has_any(request, "ShareSessionEpoch", {{"not", 0}});
    if (goes_on && !sessions_.contains(request.value("SessionId", Json(member)))) return false;
    if (joins) members_.insert(member);
    for (const Json* given : select(exchange.reply, "MemberId")) members_.insert(plain_text(*given));
    for (const Json* given : select(exchange.reply, "SessionId")) sessions_.insert(*given);
    if (exchange.is(ApiKey::share_fetch)) sessions_.insert(Json(member));
    return true;
  }

 private:
  std::set<std::string> members_;
  std::set<Json> sessions_;  // a fetch session's id, or the member whose share session it is
};

// Such a connection was there for what is left out: most often, it is Kafka calling itself.
std::set<std::size_t> with_only_api_versions(std::set<std::size_t> connections,
                                             const std::vector<CapturedExchange>& exchanges) {
  for (const CapturedExchange& exchange : exchanges) {
    if (!exchange.is(ApiKey::api_versions)) connections.erase(exchange.connection);
  }
  return connections;
}

bool is_poll(ApiKey api) {
  using enum ApiKey;
  constexpr std::array polls{fetch,
                             share_fetch,
                             heartbeat,
                             consumer_group_heartbeat,
                             share_group_heartbeat,
                             metadata,
                             find_coordinator,
                             offset_commit,
                             list_offsets};
  return std::ranges::count(polls, api) > 0;
}

Json without_session_count(Json request) {
  for (const char* epoch : {"SessionEpoch", "ShareSessionEpoch"}) {
    if (has_any(request, epoch, {{"at_least", 1}})) request[epoch] = 1;
  }
  return request;
}

void fold_polls(std::vector<CapturedExchange>& exchanges) {
  std::map<std::pair<std::size_t, ApiKey>, CapturedExchange*> latest;
  for (CapturedExchange& exchange : exchanges) {
    CapturedExchange*& before = latest[{exchange.connection, exchange.api}];
    if (before != nullptr && is_poll(exchange.api) && before->reply == exchange.reply &&
        without_session_count(before->request) == without_session_count(exchange.request)) {
      before->times += std::exchange(exchange.times, 0);
    } else {
      before = &exchange;
    }
  }
  std::erase_if(exchanges, [](const CapturedExchange& exchange) { return exchange.times == 0; });
}

}  // namespace

LeftOut select_exchanges(std::vector<CapturedExchange>& exchanges) {
  LeftOut left_out;
  std::set<std::size_t> thinned;
  const auto leave_out = [&](const auto& why_not) {
    std::vector<CapturedExchange> kept;
    for (CapturedExchange& exchange : exchanges) {
      if (const std::string why = why_not(exchange); why.empty()) {
        kept.push_back(std::move(exchange));
      } else {
        const bool is_known = protocol::request_schema(exchange.api) != nullptr;
        const std::string api = is_known ? std::string(protocol::name_of(exchange.api))
                                         : fmt::format("API {}", static_cast<int>(exchange.api));
        ++left_out[why][fmt::format("{} v{}", api, exchange.version)];
        thinned.insert(exchange.connection);
      }
    }
    exchanges = std::move(kept);
  };
  leave_out(why_not_drafted);
  Beginnings beginnings;
  leave_out([&](const CapturedExchange& exchange) {
    return beginnings.knows_all_of(exchange) ? "" : "its member or session began before the draft does";
  });
  const std::set<std::size_t> idle = with_only_api_versions(thinned, exchanges);
  leave_out([&](const CapturedExchange& exchange) {
    return idle.contains(exchange.connection) ? "nothing else of its connection is left" : "";
  });
  fold_polls(exchanges);
  return left_out;
}

std::vector<std::string> groups_of(const CapturedExchange& exchange) {
  std::vector<std::string> groups;
  for (const char* path :
       {"GroupId", "Groups.GroupId", "Groups[*]", "GroupIds[*]", "GroupsNames[*]", "Key", "CoordinatorKeys[*]"}) {
    for (const Json* group : select(exchange.request, path)) {
      if (group->is_string()) groups.push_back(*group);
    }
  }
  return groups;
}

std::string member_of(const CapturedExchange& exchange) {
  for (const char* path : {"MemberId", "Groups.MemberId", "Members.MemberId"}) {
    for (const Json* member : select(exchange.request, path)) {
      if (member->is_string()) return *member;
    }
  }
  return "";
}

bool members_start_together(const std::vector<CapturedExchange>& exchanges) {
  return std::ranges::any_of(exchanges, [](const CapturedExchange& exchange) {
    return has_any(exchange.reply, "GenerationId", 1) && select(exchange.reply, "Members[*]").size() > 1;
  });
}

bool acquires_records(const CapturedExchange& exchange) {
  return !select(exchange.reply, "Responses.Partitions.AcquiredRecords[*]").empty();
}

bool expects_no_reply(const CapturedExchange& exchange) { return has_any(exchange.request, "Acks", 0); }

bool has_any(const Json& body, const std::string& path, const Json& condition) {
  return std::ranges::any_of(select(body, path), [&](const Json* value) {
    return all_hold({{"Value", condition}}, {{"Value", *value}});
  });
}

}  // namespace tester
