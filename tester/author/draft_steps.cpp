#include "tester/author/draft_steps.hpp"

#include <fmt/format.h>

#include "tester/author/selection.hpp"
#include "tester/course/paths.hpp"

namespace tester {
namespace {

using protocol::ApiKey;

// For a request to reach the broker before one on another connection, or for a change to reach all of Kafka.
constexpr int settling_ms = 300;

// One step to be: a send, the await of one that did not wait, or the end of a connection.
struct Move {
  enum class Kind { send, send_unawaited, await, disconnect };
  Kind kind;
  const CapturedExchange* exchange;
};

// A join or a sync is answered only once the group's other members have sent theirs.
bool waits_for_others(const CapturedExchange& exchange, const std::vector<CapturedExchange>& exchanges) {
  if (!exchange.is(ApiKey::join_group) && !exchange.is(ApiKey::sync_group)) return false;
  return std::ranges::any_of(exchanges, [&](const CapturedExchange& other) {
    return other.sent > exchange.sent && other.sent < exchange.answered && other.connection != exchange.connection &&
           groups_of(other) == groups_of(exchange);
  });
}

// A fetch takes the place of its reply, so that it comes after the Produce that woke it.
std::multimap<std::size_t, Move> moves_in_order(const CapturedTraffic& traffic) {
  std::multimap<std::size_t, Move> moves;
  std::map<std::size_t, std::pair<std::size_t, const CapturedExchange*>> last;  // by connection
  for (const CapturedExchange& exchange : traffic.exchanges) {
    auto& [place, latest] = last[exchange.connection];
    latest = &exchange;
    place = std::max(place, exchange.request.contains("MaxWaitMs") ? exchange.answered : exchange.sent);
    const bool is_awaited_later = waits_for_others(exchange, traffic.exchanges);
    const bool waits = !is_awaited_later && !expects_no_reply(exchange);
    moves.emplace(place, Move{waits ? Move::Kind::send : Move::Kind::send_unawaited, &exchange});
    if (is_awaited_later) moves.emplace(place = std::max(place, exchange.answered), Move{Move::Kind::await, &exchange});
  }
  const std::size_t end = moves.rbegin()->first;
  for (const auto& [connection, closed_at] : traffic.closed) {
    if (!last.contains(connection)) continue;
    const std::size_t place = std::max(closed_at, last[connection].first);
    if (place < end) moves.emplace(place, Move{Move::Kind::disconnect, last[connection].second});
  }
  return moves;
}

// A client's id may name a host or a person, so a connection is named for what it does.
std::string role_of(std::size_t connection, const std::vector<CapturedExchange>& exchanges) {
  std::string role = "client";
  for (const CapturedExchange& exchange : exchanges) {
    if (exchange.connection != connection) continue;
    if (exchange.is(ApiKey::produce)) return "producer";
    if (exchange.request.contains("MaxWaitMs")) return "consumer";
    if (exchange.request.contains("MemberId")) role = "member";
  }
  return role;
}

bool changes_metadata(ApiKey api) {
  using enum ApiKey;
  return std::ranges::count(
             std::array{create_topics, delete_topics, create_partitions, alter_configs, incremental_alter_configs},
             api) > 0;
}

class StepDrafter {
 public:
  StepDrafter(const std::vector<CapturedExchange>& exchanges, BodyDrafter& bodies, Json& steps)
      : exchanges_(exchanges), bodies_(bodies), steps_(steps) {}

  void add(const Move& move) {
    const CapturedExchange& exchange = *move.exchange;
    if (move.kind == Move::Kind::disconnect) return steps_.push_back({{"disconnect", connection_of(exchange)}});
    if (move.kind == Move::Kind::await) {
      steps_.push_back({{"await", label_of(exchange)}});
    } else {
      add_send(exchange, move.kind == Move::Kind::send);
    }
    if (move.kind != Move::Kind::send_unawaited) {
      bodies_.note_reply(exchange);
      // Or the wait for the initial delay would count as a stall.
      if (has_any(exchange.reply, "GenerationId", 1) && members_start_together(exchanges_))
        steps_.back()["timed_ms"] = 500;
    }
    if (move.kind == Move::Kind::send_unawaited || changes_metadata(exchange.api))
      steps_.push_back({{"pause_ms", settling_ms}});
  }

 private:
  const std::string& connection_of(const CapturedExchange& exchange) {
    return connections_.of(std::to_string(exchange.connection), role_of(exchange.connection, exchanges_));
  }

  const std::string& label_of(const CapturedExchange& exchange) {
    return labels_.of(std::to_string(exchange.sent), exchange.is(ApiKey::produce)      ? "unanswered"
                                                     : exchange.is(ApiKey::join_group) ? "join"
                                                                                       : "sync");
  }

  void add_send(const CapturedExchange& exchange, bool waits) {
    const bool may_be_early = prepare_coordinator(exchange);
    Json step{{"send", fmt::format("{} v{}", protocol::name_of(exchange.api), exchange.version)},
              {"on", connection_of(exchange)}};
    if (exchange.times > 1) step["note"] = fmt::format("the client sent this {} times", exchange.times);
    if (Json body = bodies_.draft(exchange); !body.empty()) step["body"] = std::move(body);
    if (!waits) step["as"] = label_of(exchange);
    if (waits && may_be_early) step["retry_on"] = unready_coordinator_errors;
    if (Json until = condition_of(exchange); waits && !until.empty()) step["until"] = std::move(until);
    steps_.push_back(std::move(step));
  }

  // Kafka makes its coordinator when it is first asked for one. True if the request may find it still loading.
  bool prepare_coordinator(const CapturedExchange& exchange) {
    const std::vector<std::string> groups = groups_of(exchange);
    if (groups.empty()) return exchange.is(ApiKey::init_producer_id);
    if (!std::exchange(has_asked_for_coordinator_, true) && !exchange.is(ApiKey::find_coordinator)) {
      steps_.push_back({{"send", "FindCoordinator v3"},
                        {"on", connection_of(exchange)},
                        {"note", "not in the capture"},
                        {"body", {{"Key", "$group." + bodies_.group_name(groups.front())}}},
                        {"retry_on", unready_coordinator_errors}});
    }
    return exchange.is(ApiKey::find_coordinator) || !std::exchange(has_used_coordinator_, true);
  }

  // What the client waited for by asking again, and a broker may give at once or a little later.
  Json condition_of(const CapturedExchange& exchange) {
    constexpr int rebalance_in_progress = static_cast<int>(protocol::ErrorCode::rebalance_in_progress);
    if (exchange.is(ApiKey::heartbeat) && exchange.reply["ErrorCode"] == rebalance_in_progress)
      return {{"ErrorCode", rebalance_in_progress}};
    // A group's first member needs nobody else for its assignment.
    if (!has_any(exchange.request, "MemberEpoch", 0) || !joined_groups_.insert(groups_of(exchange).front()).second)
      return {};
    for (const CapturedExchange& later : exchanges_) {
      const std::size_t topics = select(later.reply, "Assignment.TopicPartitions[*]").size();
      if (topics > 0 && later.connection == exchange.connection && groups_of(later) == groups_of(exchange))
        return {{"Assignment.TopicPartitions", {{"count", topics}}}};
    }
    return {};
  }

  const std::vector<CapturedExchange>& exchanges_;
  BodyDrafter& bodies_;
  Json& steps_;
  SymbolNames connections_, labels_;
  std::set<std::string> joined_groups_;
  bool has_asked_for_coordinator_ = false;
  bool has_used_coordinator_ = false;
};

}  // namespace

void draft_steps(const CapturedTraffic& traffic, BodyDrafter& bodies, Json& steps) {
  if (traffic.exchanges.size() > max_drafted_steps) {
    throw RigError(
        fmt::format("the draft would send {} requests, and a case is of no use with more than {}. Cut out "
                    "the part that you want, as with Wireshark's `editcap -r FILE part.pcap 1-500`",
                    traffic.exchanges.size(), max_drafted_steps));
  }
  StepDrafter drafter(traffic.exchanges, bodies, steps);
  for (const auto& [place, move] : moves_in_order(traffic)) drafter.add(move);
}

}  // namespace tester
