// A member never forgets an id that the group may still know, unless the timeouts are short. So whenever all members
// wait, the broker has all that it needs to answer one of them.
#include "tester/storm/crowd.hpp"
#include "tester/storm/promises/group_events.hpp"

namespace tester::storms {
namespace {

class ClassicCrowd : public Crowd {
 public:
  ClassicCrowd(Storm& storm, const std::string& group, Millis timeout) : storm_(storm), timeout_(timeout) {
    for (Client* client : member_clients(storm, group)) members_.push_back({.client = client, .as = {.group = group}});
    members_.back().as.instance = members_[members_.size() - 2].as.instance = "twins";
    remover_ = &storm.client(members_.front().client->name() + "'s operator");
    remover_->connect();
  }

  Task<> tick(Mood mood) override {
    for (Member& member : members_) take_reply(member);
    Member* const victim = mood == Mood::restless ? choose_victim() : nullptr;
    for (Member& member : members_) {
      if (mood == Mood::leaving && member.call) vanish(member);
      if (!member.call) act(member, mood);
    }
    co_await volley_.fire();
    if (removal_) co_await *removal_;
    // Kafka never answers the waiting SyncGroup of a member that it has removed.
    if (victim != nullptr && victim->call && victim->call->operation().is(protocol::ApiKey::sync_group))
      vanish(*victim);
    Scheduler::Until quick_ones_answered =
        storm_.until([this] { return std::ranges::none_of(members_, is_soon_answered); });
    co_await quick_ones_answered;
    if (mood == Mood::calm || mood == Mood::restless) co_await wait_if_all_wait();
    for (Member& member : members_) take_reply(member);
  }

  bool is_handing_over() const override {
    return std::ranges::any_of(members_, [](const Member& member) {
      return member.next == Next::sync && !member.call && !member.plan.empty();
    });
  }

  Finding unrest() const override {
    for (const Member& member : members_) {
      if (member.next == Next::nothing || (member.is_content && !member.call)) continue;
      return Breach{promise_to_settle,
                    member.client->name() + " did all that it was asked, but never came to a heartbeat that succeeds",
                    last_operations()};
    }
    return std::nullopt;
  }

 private:
  enum class Next { nothing, join, sync, heartbeat };

  struct Member {
    Client* client = nullptr;
    Membership as;
    Next next = Next::join;
    std::string wish = "first";
    Json plan = Json::array();  // the assignments that it is to send
    bool is_content = false;    // its last request was a heartbeat that succeeded
    std::optional<Call> call;
    const Operation* last = nullptr;
  };

  static bool is_waiting(const Member& member) { return member.call && !member.call->has_ended(); }

  static bool may_be_held(const Operation& operation) {
    return operation.is(protocol::ApiKey::join_group) || operation.is(protocol::ApiKey::sync_group);
  }

  static bool is_soon_answered(const Member& member) { return is_waiting(member) && !may_be_held(*member.last); }

  Task<> wait_if_all_wait() {
    std::vector<Call> calls;
    for (const Member& member : members_) {
      if (!member.call && member.next != Next::nothing) co_return;
      if (member.call) calls.push_back(*member.call);
    }
    co_await await_any(storm_, calls);
  }

  // An operator removes a member, whatever that is doing. It may have hung up on a request that waits.
  Member* choose_victim() {
    removal_.reset();
    Member& victim = dice_.pick(members_);
    if (victim.as.generation < 0 || dice_.one_in(2)) return nullptr;
    volley_.add([this, body = leave_body(victim.as)] { removal_ = remover_->send(storm_leave, body); });
    if (!victim.call || dice_.one_in(2)) return &victim;
    vanish(victim);
    return nullptr;
  }

  void act(Member& member, Mood mood) {
    const bool has_joined = member.as.generation >= 0;
    const bool is_stirred = is_stirring(mood) && dice_.one_in(mood == Mood::tardy ? 12 : 4);
    if (mood == Mood::leaving || (is_stirred && has_joined && dice_.one_in(3))) {
      if (has_joined) send(member, storm_leave, leave_body(member.as));
    } else if (mood == Mood::wary) {
      if (has_joined) send(member, storm_heartbeat, heartbeat_body(member.as));
    } else if (member.next == Next::nothing) {
      if (is_stirred || (is_stirring(mood) && dice_.one_in(5))) join(member);
    } else if (is_stirred && has_joined) {
      stir(member, mood);
    } else if (member.next == Next::heartbeat || (mood == Mood::tardy && has_joined && dice_.one_in(2))) {
      send(member, storm_heartbeat, heartbeat_body(member.as));
    } else if (member.next == Next::sync) {
      Json body = heartbeat_body(member.as);
      body["Assignments"] = member.plan;
      send(member, storm_sync, body);
    } else {
      join(member);
    }
  }

  void stir(Member& member, Mood mood) {
    if (mood == Mood::tardy && dice_.one_in(8)) return vanish(member);
    if (dice_.one_in(2)) {
      if (dice_.one_in(2)) member.wish = dice_.letters(6);
      return join(member);
    }
    Membership committer = member.as;
    if (dice_.one_in(2) && committer.generation > 1) --committer.generation;
    send(member, storm_commit, commit_body(committer, storm_.partitions().at(0), dice_.between(0, 999)));
  }

  void join(Member& member) {
    member.next = Next::join;
    send(member, storm_join, join_body(member.as, timeout_, member.wish));
  }

  void send(Member& member, const char* api, const Json& body) {
    member.is_content = false;
    volley_.add([&member, api, body] {
      member.call = member.client->send(api, body);
      member.call->allow_wait(may_be_held(member.call->operation()) ? long_timeout : Millis(0));
      member.last = &member.call->operation();
    });
  }

  static void forget(Member& member, Next next) {
    member.as = {.group = member.as.group, .instance = member.as.instance};
    member.next = next;
  }

  static void vanish(Member& member) {
    member.client->disconnect();
    member.client->connect();
    member.call.reset();
    forget(member, Next::nothing);
  }

  static void take_reply(Member& member) {
    using enum protocol::ErrorCode;
    if (!member.call || !member.call->has_ended()) return;
    member.call.reset();
    const Operation& done = *member.last;
    const protocol::ErrorCode error = reply_error(done);
    if (means_not_ready(error) || done.is(protocol::ApiKey::offset_commit)) return;
    if (done.is(protocol::ApiKey::leave_group) || error == fenced_instance_id) return forget(member, Next::nothing);
    if (error == unknown_member_id) return forget(member, Next::join);
    if (error == member_id_required) member.as.id = done.reply.at("MemberId");
    if (error != none) {
      member.next = Next::join;
    } else if (done.is(protocol::ApiKey::join_group)) {
      take_generation(member, done.reply);
    } else if (done.is(protocol::ApiKey::sync_group)) {
      member.next = Next::heartbeat;
    } else {
      member.is_content = member.next == Next::heartbeat;
    }
  }

  // No two members or generations are assigned the same bytes.
  static void take_generation(Member& member, const Json& reply) {
    member.as.id = reply.at("MemberId");
    member.as.generation = reply.at("GenerationId");
    member.next = Next::sync;
    member.plan = Json::array();
    if (reply.at("SkipAssignment") == true) return;
    for (const Json& each : reply.at("Members")) {
      const std::string share = std::to_string(member.as.generation) + "/" + std::to_string(member.plan.size());
      member.plan.push_back(
          {{"MemberId", each.at("MemberId")}, {"Assignment", protocol::to_hex(protocol::as_bytes(share))}});
    }
  }

  std::vector<const Operation*> last_operations() const {
    std::vector<const Operation*> operations;
    for (const Member& member : members_) operations.push_back(member.last);
    return operations;
  }

  Storm& storm_;
  Dice& dice_ = storm_.dice();
  Millis timeout_;
  std::vector<Member> members_;
  Client* remover_ = nullptr;
  std::optional<Call> removal_;
  Volley volley_{storm_};
};

}  // namespace

std::unique_ptr<Crowd> classic_crowd(Storm& storm, const std::string& group, Millis timeout) {
  return std::make_unique<ClassicCrowd>(storm, group, timeout);
}

}  // namespace tester::storms
