// Commits that race each other, deletions, and members that come and go. Each round is a volley of a few requests to
// one group, after which its offsets are read back. Whenever the group has been deleted, the next round is its first.
#include "tester/storm/group_clients.hpp"
#include "tester/storm/promises/group_events.hpp"
#include "tester/storm/promises/group_promises.hpp"
#include "tester/storm/volley.hpp"

namespace tester::storms {
namespace {

class CommitRace {
 public:
  CommitRace(Storm& storm, std::string group) : storm_(storm), outsider_{.group = std::move(group)} {}

  // A member stays for one round after its own. Only its leaving lets the others in, so that is part of the round.
  Task<> play_round() {
    const std::optional<Member> member = std::exchange(member_, std::nullopt);
    if (member) {
      add(member->is_classic ? storm_leave : storm_consumer_heartbeat, departure_of(*member));
      add_commit(member->as);
      add_commit(outsider_);
    }
    // A second classic member would have to wait for the first.
    bool may_join_classic = !member;
    for (std::int64_t count = member ? dice_.between(0, 2) : dice_.between(2, 4); count > 0; --count)
      add_any(may_join_classic);
    co_await volley_.fire();
    const std::vector<Call> calls = std::exchange(calls_, {});
    for (const Call& call : calls) co_await call;
    co_await ask(storm_offset_fetch, offset_fetch_body(outsider_.group, storm_.partitions()));
    for (const Call& call : calls) {
      if (is_arrival(call.operation()) && has_succeeded(call.operation())) co_await admit(call.operation());
    }
    if (!member_ && dice_.one_in(3)) co_await ask(storm_delete_groups, delete_group_body(outsider_.group));
  }

  Task<> dismiss_member() {
    if (!member_) co_return;
    const Member member = *std::exchange(member_, std::nullopt);
    co_await ask(member.is_classic ? storm_leave : storm_consumer_heartbeat, departure_of(member));
  }

 private:
  struct Member {
    Membership as;
    bool is_classic = false;
  };

  void add(const char* api, const Json& body) {
    Client* client = clients_[added_++ % clients_.size()];
    volley_.add([this, client, api, body] { calls_.push_back(client->send(api, body)); });
  }

  void add_commit(const Membership& as) { add(storm_commit, commit_body(as, some_partition(), ++last_offset_)); }

  void add_any(bool& may_join_classic) {
    const TopicPartition& partition = some_partition();
    const std::int64_t choice = dice_.between(1, 12);
    if (choice <= 3) {
      add(storm_delete_groups, delete_group_body(outsider_.group));
    } else if (choice <= 4) {
      add(storm_offset_delete, offset_delete_body(outsider_.group, partition));
    } else if (choice == 5) {
      add(storm_offset_fetch, offset_fetch_body(outsider_.group, {partition}));
    } else if (choice <= 7) {
      add(storm_consumer_heartbeat,
          consumer_join_body({outsider_.group, new_member_id(dice_)}, long_timeout, {partition.topic}));
    } else if (choice <= 9 && std::exchange(may_join_classic, false)) {
      add(storm_join_at_once, join_body(outsider_, long_timeout, "all"));
    } else {
      add_commit(outsider_);
    }
  }

  // One member is enough, so an earlier one leaves. A classic one must sync before it may commit.
  Task<> admit(const Operation& join) {
    co_await dismiss_member();
    const bool is_classic = join.is(protocol::ApiKey::join_group);
    const Json& id = is_classic ? join.reply.at("MemberId") : join.request.at("MemberId");
    const Membership as{outsider_.group, id, Json(), join.reply.at(is_classic ? "GenerationId" : "MemberEpoch")};
    member_ = Member{as, is_classic};
    if (is_classic) co_await ask(storm_sync, heartbeat_body(as));
  }

  Task<> ask(const char* api, Json body) {
    const Call call = reader_.send(api, body);
    co_await call;
  }

  static Json departure_of(Member member) {
    member.as.generation = leaving_epoch;
    return member.is_classic ? leave_body(member.as) : consumer_heartbeat_body(member.as);
  }

  // The first is the likeliest, so that requests meet.
  const TopicPartition& some_partition() {
    return dice_.one_in(3) ? dice_.pick(storm_.partitions()) : storm_.partitions()[0];
  }

  Storm& storm_;
  Dice& dice_ = storm_.dice();
  Membership outsider_;
  std::optional<Member> member_;
  std::vector<Client*> clients_ = storm_.clients("client", 5);
  Client& reader_ = storm_.client("reader");
  Volley volley_{storm_};
  std::vector<Call> calls_;
  std::size_t added_ = 0;
  protocol::Offset last_offset_ = 0;
};

Task<> race_commits(Storm& storm) {
  for (const std::string& group : storm.names("groups")) {
    CommitRace race(storm, group);
    for (std::int64_t round = 0; round < storm.number("rounds"); ++round) co_await race.play_round();
    co_await race.dismiss_member();
  }
}

}  // namespace

StormKind racing_commits() {
  return {.sends = {storm_commit, storm_offset_fetch, storm_offset_delete, storm_delete_groups, storm_join_at_once,
                    storm_sync, storm_leave, storm_consumer_heartbeat},
          .numbers = {{"rounds", 100, 1, 10'000}},
          .name_lists = {"groups"},
          .script = race_commits,
          .checkers = {check_group_errors, check_commits}};
}

}  // namespace tester::storms
