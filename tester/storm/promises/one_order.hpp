// Requests that race for one thing must seem to have been served one at a time, each at some moment between its
// sending and its answer. That is called linearizability.
#pragma once

#include <functional>
#include <set>

#include "protocol/codes.hpp"
#include "tester/storm/history.hpp"

namespace tester::storms {

// "succeeded", or "got TOPIC_ALREADY_EXISTS (36)".
std::string outcome_words(protocol::ErrorCode error);

// What one reply says of a thing's state.
template <class State>
struct Claim {
  const Operation* operation = nullptr;
  const char* promise = nullptr;  // that is broken if the reply fits no order
  std::string told;               // "succeeded"

  // Whether the reply is right in this state.
  std::function<bool(const State&)> fits = [](const State&) { return true; };
  std::function<void(State&)> change;  // empty for a read or a refusal

  // It took effect between these. A read that may be stale begins earlier, and what may happen later ends `never`.
  Micros from = operation->sent;
  Micros until = operation->answered;
};

Breach breach_of_order(const std::string& subject, const char* promise, const std::string& told,
                       const Operation& operation, const std::vector<const Operation*>& before);

// It goes through the claims' beginnings and ends by time, and keeps every way in which things may stand. Their number
// depends only on how many changes overlap, which a round bounds, so the time is linear in the history.
template <class State>
class OrderSearch {
 public:
  explicit OrderSearch(const std::vector<Claim<State>>& claims) : claims_(claims) {}

  // A request without a reply may have changed anything, so nothing is judged after the first.
  Finding run(const std::string& subject, Micros first_unanswered) {
    std::map<std::pair<Micros, bool>, std::vector<std::size_t>> moments;  // the flag is set for ends
    for (std::size_t index = 0; index < claims_.size(); ++index) {
      moments[{claims_[index].from, false}].push_back(index);
      moments[{claims_[index].until, true}].push_back(index);
    }
    for (const auto& [moment, indexes] : moments) {
      if (moment.first >= first_unanswered) break;
      for (const std::size_t index : indexes) {
        const Claim<State>& claim = claims_[index];
        if (!moment.second) {
          begin(index);
        } else if (!end(index)) {
          return breach_of_order(subject, claim.promise, claim.told, *claim.operation, changes_);
        }
      }
    }
    return std::nullopt;
  }

 private:
  // A state, and the open claims that have taken effect on the way to it.
  using Way = std::pair<State, std::set<std::size_t>>;

  void begin(std::size_t index) {
    open_.insert(index);
    if (claims_[index].change) changes_.push_back(claims_[index].operation);
  }

  // False if there is no way in which it has taken effect by now.
  bool end(std::size_t ending) {
    std::vector<Way> untried(ways_.begin(), ways_.end());
    std::set<Way> tried;
    ways_.clear();
    while (!untried.empty()) {
      Way way = std::move(untried.back());
      untried.pop_back();
      take_reads(way);
      if (way.second.erase(ending) > 0) {
        ways_.insert(std::move(way));
      } else if (tried.insert(way).second) {
        add_changes(way, untried);
      }
    }
    open_.erase(ending);
    return !ways_.empty();
  }

  // What changes nothing can spoil no order, so it is taken as soon as it fits.
  void take_reads(Way& way) const {
    for (const std::size_t index : open_) {
      const Claim<State>& claim = claims_[index];
      if (!claim.change && !way.second.contains(index) && claim.fits(way.first)) way.second.insert(index);
    }
  }

  void add_changes(const Way& way, std::vector<Way>& untried) const {
    for (const std::size_t index : open_) {
      const Claim<State>& claim = claims_[index];
      if (!claim.change || way.second.contains(index) || !claim.fits(way.first)) continue;
      Way& next = untried.emplace_back(way);
      claim.change(next.first);
      next.second.insert(index);
    }
  }

  const std::vector<Claim<State>>& claims_;
  std::set<std::size_t> open_;
  std::set<Way> ways_{Way()};
  std::vector<const Operation*> changes_;  // that have begun
};

// When the first request was sent that was due a reply and got none.
Micros first_unanswered(const History& history);

// The claims are listed by the thing that they are about, in words. Each thing begins as `State()`.
template <class State>
Finding check_one_order(const std::map<std::string, std::vector<Claim<State>>>& claims, const History& history) {
  const Micros end = first_unanswered(history);
  for (const auto& [subject, list] : claims) {
    if (Finding found = OrderSearch<State>(list).run(subject, end)) return found;
  }
  return std::nullopt;
}

}  // namespace tester::storms
