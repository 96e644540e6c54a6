// Tells a run step by step as it happens, with the broker's output in between: for --verbose and --attach.
#pragma once

#include <mutex>

#include "tester/terminal.hpp"
#include "tester/transcript/result.hpp"

namespace tester {

class Narrator {
 public:
  explicit Narrator(Paint paint) : paint_(paint) {}

  // The steps of that result's transcript are numbered, as a failure numbers them. Others are the rig's own.
  void begin_case(const std::string& stage, const CaseResult& result);
  void end_case(const CaseResult& result, bool counts);

  // Each is about the transcript's last event.
  void step(const Transcript& transcript);
  void outcome(const Transcript& transcript);

  // Something that the learner is to do, and something that they should know.
  void ask_for(const std::string& text);
  void remark(const std::string& text);

  // Any thread may call this, with pieces of any size.
  void broker_printed(std::string_view piece);

  // A connection is told only once it is made, and the broker may be quicker to say so. So meanwhile its output is
  // held, until the next step is told or this is called with false.
  void hold_output(bool holds);

  // Prints a line of the broker's that has no end yet, and how much of a flood was left out.
  void finish_output() { tell(""); }

 private:
  void tell(const std::string& line);
  void end_line();
  void print_ready();

  Paint paint_;
  const Transcript* numbered_ = nullptr;

  std::mutex mutex_;   // for all below
  std::string line_;   // the broker's, as far as it has come
  std::string ready_;  // its whole lines that are not printed yet
  std::size_t lines_since_step_ = 0;
  bool is_holding_ = false;
};

}  // namespace tester
