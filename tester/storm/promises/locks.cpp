// Delivery counts put a record's deliveries in order, so nothing needs to be searched. A lock counts from the sending
// of its fetch to the arrival of the next delivery, so slowness can only make it seem longer.
#include <fmt/format.h>

#include "tester/storm/promises/deliveries.hpp"
#include "tester/storm/promises/promises.hpp"
#include "tester/storm/promises/queue_promises.hpp"

namespace tester::storms {
namespace {

class RecordCheck {
 public:
  RecordCheck(const Deliveries& all, const GroupRecord& record, const RecordLife& life)
      : all_(all), record_(record), life_(life) {}

  Finding run() const {
    const Delivery* before = nullptr;
    for (const Delivery& delivery : life_.deliveries) {
      if (Finding found = check_delivery(before, delivery)) return found;
      before = &delivery;
    }
    for (const Acknowledgement& each : life_.acknowledgements) {
      if (Finding found = each.has_finished_it() ? check_finish(each) : check_refusal(each)) return found;
    }
    return std::nullopt;
  }

 private:
  // Whether the acknowledgement may have been about that delivery. A fetch acknowledges before it acquires.
  static bool may_concern(const Acknowledgement& acknowledgement, const Delivery& delivery) {
    return acknowledgement.member == delivery.member && acknowledgement.by != delivery.fetch &&
           !acknowledgement.by->precedes(*delivery.fetch);
  }

  // Whether its lock may have run out, or its session have ended, before `later` was answered.
  bool may_have_lapsed(const Delivery& delivery, const Operation& later) const {
    const Millis lock{delivery.fetch->reply.at("AcquisitionLockTimeoutMs").get<int>()};
    const auto end = all_.session_ends.find(delivery.member);
    return later.answered - delivery.fetch->sent >= lock - timer_rounding ||
           (end != all_.session_ends.end() && !later.precedes(*end->second));
  }

  template <class Condition>
  bool has_acknowledgement(const Delivery& delivery, const Operation& before, Condition condition) const {
    return std::ranges::any_of(life_.acknowledgements, [&](const Acknowledgement& each) {
      return each.may_have_counted() && may_concern(each, delivery) && !before.precedes(*each.by) && condition(each);
    });
  }

  Finding check_delivery(const Delivery* before, const Delivery& delivery) const {
    const Operation& fetch = *delivery.fetch;
    const auto releases = [](const Acknowledgement& each) { return each.verdict == Verdict::release; };
    if (before != nullptr && !all_.lacks_a_reply && !may_have_lapsed(*before, fetch) &&
        !has_acknowledgement(*before, fetch, releases)) {
      const Operation* finish = finish_of(*before);
      if (finish != nullptr) return comes_again(record_, *finish, fetch);
      return Breach{"A locked record has one holder, until that lets it go or its own lock runs out.",
                    fmt::format("{} acquired {}, which was still locked by {}", fetch.name(), record_.name(),
                                before->fetch->name()),
                    {before->fetch, &fetch}};
    }
    const int due = before == nullptr ? 1 : before->count + 1;
    if (delivery.count <= delivery_limit && (delivery.count == due || (all_.lacks_a_reply && delivery.count > due)))
      return std::nullopt;
    return Breach{
        "A record's delivery count rises by one with each delivery, up to the limit.",
        fmt::format("{} acquired {} with a count of {}, after {} and with a limit of {}", fetch.name(), record_.name(),
                    delivery.count, before == nullptr ? "no delivery" : fmt::format("a count of {}", before->count),
                    delivery_limit),
        {before == nullptr ? nullptr : before->fetch, &fetch}};
  }

  const Operation* finish_of(const Delivery& delivery) const {
    for (const Acknowledgement& each : life_.acknowledgements) {
      if (each.has_finished_it() && may_concern(each, delivery)) return each.by;
    }
    return nullptr;
  }

  // One that comes after the record is finished may succeed too, since offsets before the start are passed over.
  Finding check_finish(const Acknowledgement& finish) const {
    if (life_.deliveries.empty() || all_.lacks_a_reply) return std::nullopt;
    const Delivery& last = life_.deliveries.back();
    const auto finishes = [&](const Acknowledgement& each) { return each.verdict != Verdict::release; };
    if (!finish.by->precedes(*last.fetch) &&
        (last.count >= delivery_limit || has_acknowledgement(last, *finish.by, finishes)))
      return std::nullopt;
    return comes_again(record_, *finish.by, *last.fetch);
  }

  Finding check_refusal(const Acknowledgement& refused) const {
    if (refused.error != protocol::ErrorCode::invalid_record_state) return std::nullopt;
    const Delivery* held = nullptr;
    for (const Delivery& delivery : life_.deliveries) {
      if (delivery.member == refused.member && delivery.fetch->precedes(*refused.by)) held = &delivery;
    }
    if (held == nullptr || may_have_lapsed(*held, *refused.by) ||
        has_acknowledgement(*held, *refused.by, [](const Acknowledgement&) { return true; }))
      return std::nullopt;
    return Breach{"A member may acknowledge what it holds, until its own lock runs out.",
                  fmt::format("{} got INVALID_RECORD_STATE for {}, which {} had locked for its member",
                              refused.by->name(), record_.name(), held->fetch->name()),
                  {held->fetch, refused.by}};
  }

  const Deliveries& all_;
  const GroupRecord& record_;
  const RecordLife& life_;
};

}  // namespace

Finding check_deliveries(const History& history) {
  const Deliveries all = read_deliveries(history);
  for (const auto& [record, life] : all.records) {
    if (Finding found = RecordCheck(all, record, life).run()) return found;
  }
  return std::nullopt;
}

}  // namespace tester::storms
