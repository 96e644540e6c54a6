// No heartbeat is ever held, so every tick ends with all its replies.
#include <fmt/format.h>

#include "tester/storm/crowd.hpp"
#include "tester/storm/log_clients.hpp"
#include "tester/storm/promises/group_events.hpp"
#include "tester/text.hpp"

namespace tester::storms {
namespace {

class ConsumerCrowd : public Crowd {
 public:
  ConsumerCrowd(Storm& storm, const std::string& group, Millis timeout) : storm_(storm), timeout_(timeout) {
    for (Client* client : member_clients(storm, group))
      members_.push_back({.client = client, .as = {.group = group, .generation = joining_epoch}});
    members_.back().as.instance = members_[members_.size() - 2].as.instance = "twins";
    remover_ = &storm.client(members_.front().client->name() + "'s operator");
    remover_->connect();
    for (const TopicPartition& partition : storm.partitions()) {
      if (partition.index == 0) topics_.push_back(partition.topic);
    }
  }

  Task<> tick(Mood mood) override {
    // A member's own process may say that it leaves while one of its heartbeats is still on its way.
    const Member& victim = dice_.pick(members_);
    if (mood == Mood::restless && victim.as.generation > 0 && dice_.one_in(3))
      volley_.add([this, body = departure_body(victim, leaving_epoch)] {
        removal_ = remover_->send(storm_consumer_heartbeat, body);
      });
    for (Member& member : members_) act(member, mood);
    co_await volley_.fire();
    if (removal_) co_await *removal_;
    for (Member& member : members_) {
      if (!member.call) continue;
      const Call call = *std::exchange(member.call, std::nullopt);
      take_reply(member, co_await call);
    }
  }

  bool is_handing_over() const override {
    return std::ranges::any_of(members_, [](const Member& member) { return member.owned != member.assigned; });
  }

  Finding unrest() const override {
    std::set<TopicPartition> wanted;
    std::multiset<TopicPartition> assigned;
    std::vector<const Operation*> proof;
    bool all_are_in = true;
    for (const Member& member : members_) {
      if (member.is_away) continue;
      proof.push_back(member.last);
      all_are_in = all_are_in && member.as.generation > 0;
      assigned.insert(member.assigned.begin(), member.assigned.end());
      for (const TopicPartition& partition : storm_.partitions()) {
        if (std::ranges::count(member.topics, partition.topic) > 0) wanted.insert(partition);
      }
    }
    if (!all_are_in) return Breach{promise_to_settle, "a member kept joining, but was never let in for good", proof};
    for (const TopicPartition& partition : storm_.partitions()) {
      if (assigned.count(partition) == wanted.count(partition)) continue;
      return Breach{promise_to_settle,
                    fmt::format("the members did all that they were asked, but {} stays assigned to {}",
                                partition.name(), counted(assigned.count(partition), "member")),
                    proof};
    }
    return std::nullopt;
  }

 private:
  struct Member {
    Client* client = nullptr;
    Membership as;
    bool is_away = false;
    std::vector<std::string> topics;
    std::set<TopicPartition> assigned;
    std::set<TopicPartition> owned;  // those, and what it has yet to give up
    std::optional<Call> call;
    const Operation* last = nullptr;
  };

  void act(Member& member, Mood mood) {
    const bool is_in = member.as.generation > 0;
    const bool is_stirred = is_stirring(mood) && dice_.one_in(mood == Mood::tardy ? 8 : 3);
    if (mood == Mood::leaving) {
      if (is_in) send(member, departure_body(member, leaving_epoch));
    } else if (!is_in) {
      if (!member.is_away || (is_stirring(mood) && dice_.one_in(3))) join(member);
    } else if (is_stirred && dice_.one_in(2)) {
      const bool steps_out = !member.as.instance.is_null() && !dice_.one_in(3);
      send(member, departure_body(member, steps_out ? stepping_out_epoch : leaving_epoch));
    } else {
      if (!is_stirring(mood) || dice_.one_in(2)) member.owned = member.assigned;
      Json body = consumer_heartbeat_body(member.as);
      body["TopicPartitions"] = owned_by(member);
      if (is_stirred) body["SubscribedTopicNames"] = dice_.some_of(topics_, std::ssize(topics_));
      send(member, body);
    }
  }

  // A dynamic member keeps its id, as the Java consumer does, so that a timer of its earlier self finds it.
  void join(Member& member) {
    if (member.as.id.empty() || !member.as.instance.is_null()) member.as.id = new_member_id(dice_);
    member.is_away = false;
    send(member, consumer_join_body(member.as, timeout_, dice_.some_of(topics_, std::ssize(topics_))));
  }

  static Json departure_body(const Member& member, std::int32_t epoch) {
    Json body = consumer_heartbeat_body(member.as);
    body["MemberEpoch"] = epoch;
    return body;
  }

  Json owned_by(const Member& member) const {
    Json topics = Json::array();
    for (const TopicPartition& partition : member.owned)
      partitions_under(topics, "TopicId", storm_.topic_id(partition.topic), "Partitions").push_back(partition.index);
    return topics;
  }

  void send(Member& member, const Json& body) {
    volley_.add([&member, body] { member.call = member.client->send(storm_consumer_heartbeat, body); });
  }

  void take_reply(Member& member, const Operation& done) {
    member.last = &done;
    if (means_not_ready(reply_error(done))) return;
    if (is_departure(done) || !has_succeeded(done)) {
      // One that has stepped out comes straight back, since its partitions would wait for it.
      member.is_away = done.request.at("MemberEpoch") == leaving_epoch ||
                       reply_error(done) == protocol::ErrorCode::unreleased_instance_id;
      member.as.generation = joining_epoch;
      member.assigned.clear();
      member.owned.clear();
      return;
    }
    member.as.generation = done.reply.at("MemberEpoch");
    if (const Json& topics = done.request.at("SubscribedTopicNames"); !topics.is_null())
      member.topics = topics.get<std::vector<std::string>>();
    if (const Json& assignment = done.reply.at("Assignment"); !assignment.is_null())
      member.assigned = partitions_listed(assignment.at("TopicPartitions"), storm_.history());
    member.owned.insert(member.assigned.begin(), member.assigned.end());
  }

  Storm& storm_;
  Dice& dice_ = storm_.dice();
  Millis timeout_;
  std::vector<std::string> topics_;
  std::vector<Member> members_;
  Client* remover_ = nullptr;
  std::optional<Call> removal_;
  Volley volley_{storm_};
};

}  // namespace

std::unique_ptr<Crowd> consumer_crowd(Storm& storm, const std::string& group, Millis timeout) {
  return std::make_unique<ConsumerCrowd>(storm, group, timeout);
}

}  // namespace tester::storms
