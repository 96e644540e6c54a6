#include "tester/run/attempts.hpp"

#include <fmt/format.h>

#include "tester/play/absence.hpp"

namespace tester {
namespace {

// So many stalls that are the broker's, or so many that are the machine's, are no accident.
constexpr std::size_t most_stalls = 3;

std::string slow_broker_message(const Stall& stall, const CaseResult& last) {
  const std::string slow = fmt::format("too slow in {} attempts. In the last, {}", most_stalls, stall.text);
  if (last.status == Status::passed) return fmt::format("the broker was {}. So right replies prove nothing here", slow);
  // From outside, a timer that runs too long is a stall too.
  if (stall.is_final_wait) {
    return fmt::format(
        "{}. This reply was late in {} attempts, so a timer runs too long or is started anew, unless the broker is "
        "slow",
        last.message, most_stalls);
  }
  return fmt::format("the broker was {}. After that, {}", slow, last.message);
}

}  // namespace

CaseResult& Attempts::begin() {
  absent_before_ = time_absent();
  return result_ = untried_;
}

bool Attempts::conclude() {
  const auto stall = find_stall(stage_, case_, result_.transcript, absent_before_, reply_timeout_);
  if (!stall) return true;
  // A broker or a machine that is a little slow every time has no better attempt to give, and the margins held.
  if (result_.status == Status::skipped || (result_.status == Status::passed && !stall->is_gross)) {
    if (!stalls_.empty()) return true;
    slow_pass_ = result_;
  }
  stalls_.push_back(*stall);
  if (stalls_of(stall->is_the_machines) == most_stalls) {
    give_up();
    return true;
  }
  untried_.void_attempts.push_back(stall->text);
  return false;
}

std::size_t Attempts::stalls_of(bool the_machine) const {
  return std::ranges::count(stalls_, the_machine, &Stall::is_the_machines);
}

void Attempts::give_up() {
  const Stall& stall = stalls_.back();
  if (slow_pass_) {
    result_ = std::move(*slow_pass_);
    for (const Stall& later : std::span(stalls_).subspan(1)) result_.void_attempts.push_back(later.text);
  } else if (stall.is_the_machines) {
    result_ = untried_;
    result_.is_undecided = true;
    result_.message = fmt::format(
        "the machine stalled in {} attempts, which says nothing about the broker. In the last, {}. Test again when the "
        "machine is less busy",
        most_stalls, stall.text);
  } else {
    result_.message = slow_broker_message(stall, result_);
    if (!stall.is_final_wait && !(result_.mismatch && result_.mismatch->is_delay_explained)) result_.diagnosis.clear();
    result_.status = Status::failed;
  }
}

}  // namespace tester
