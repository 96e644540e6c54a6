// The attempts at one case. One that stalled is void, whether it passed or failed, and the case is played again.
#pragma once

#include "tester/play/stall.hpp"
#include "tester/transcript/result.hpp"

namespace tester {

class Attempts {
 public:
  // `untried` has the case's name and the like.
  Attempts(const StageCases& stage, const Case& played, CaseResult untried, Millis reply_timeout)
      : stage_(stage), case_(played), reply_timeout_(reply_timeout), untried_(untried), result_(std::move(untried)) {}

  // A clean result, for the next attempt to fill in. Call it before the launch or the seeding.
  CaseResult& begin();

  // False if that attempt is void, and another is needed.
  bool conclude();

  std::size_t void_count() const { return stalls_.size(); }
  bool has_broker_stalled() const { return stalls_of(false) > 0; }
  CaseResult& result() { return result_; }

 private:
  std::size_t stalls_of(bool the_machine) const;
  void give_up();

  const StageCases& stage_;
  const Case& case_;
  Millis reply_timeout_;
  CaseResult untried_;
  CaseResult result_;
  Millis absent_before_{};
  std::vector<Stall> stalls_;
  std::optional<CaseResult> slow_pass_;
};

}  // namespace tester
