// Whether an attempt at a case kept to the time that the case assumes. Only measured times go into it, and nothing
// that the broker said: so a broker that is wrong now and then gains nothing from it.
#pragma once

#include "tester/course/cases.hpp"
#include "tester/transcript/transcript.hpp"

namespace tester {

// What the steps may lose within the length of a short timer. Every case leaves a right broker more than this.
constexpr Millis tolerated_delay{500};

struct Stall {
  bool is_the_machines = false;  // or else the broker's
  bool is_final_wait = false;    // the last event is a timed one, and it was the one that came late

  // One step lost so much, with a timer of the broker's surely running, that a wrong broker could owe a pass to it.
  bool is_gross = false;

  std::string text;  // who lost how much at which step, and what the case assumes
};

// `absent_before` is time_absent() from before the launch or the seeding.
std::optional<Stall> find_stall(const StageCases& stage, const Case& played, const Transcript& transcript,
                                Millis absent_before, Millis reply_timeout);

// The step that lost the most time, numbered as a failure shows it, and how much.
std::pair<std::size_t, Millis> longest_delay(const StageCases& stage, const Case& played, const Transcript& transcript);

}  // namespace tester
