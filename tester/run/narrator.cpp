#include "tester/run/narrator.hpp"

#include <fmt/format.h>

#include "tester/text.hpp"

namespace tester {
namespace {

// A broker that prints in an endless loop must not push the steps out of the terminal's memory.
constexpr std::size_t max_lines_per_step = 500;
constexpr std::size_t max_line_bytes = 2'000;

std::string outcome_text(const Event& event, Outcome outcome) {
  if (outcome == Outcome::reply && !event.gist.empty()) return event.gist;
  const std::string bytes = counted(event.received.size(), "byte");
  if (outcome == Outcome::reply) return "a reply of " + bytes;
  if (outcome == Outcome::bad_size) return "a reply with an impossible size";
  const std::string before = event.received.empty() ? "" : bytes + ", and then ";
  return before + (outcome == Outcome::closed ? "the connection was closed" : "nothing came");
}

}  // namespace

void Narrator::begin_case(const std::string& stage, const CaseResult& result) {
  numbered_ = &result.transcript;
  tell(paint_.bold(printable(fmt::format("{} › {}", stage, result.name))));
}

void Narrator::end_case(const CaseResult& result, bool counts) {
  const std::string verdict =
      result.status == Status::failed ? paint_.red("failed") : std::string(name_of(result.status));
  tell(fmt::format("  {}\n", counts ? verdict : "stalled, so it is played again"));
}

// A step that repeats is told once.
void Narrator::step(const Transcript& transcript) {
  if (transcript.size() > 1 && transcript[transcript.size() - 2].superseded) return;
  // A step that opens its connection first is two events under one number.
  const std::size_t number = transcript.back().step;
  const bool goes_on = transcript.size() > 1 && transcript[transcript.size() - 2].step == number;
  std::string label = &transcript == numbered_ ? fmt::format("{}.", number) : "To get it ready:";
  if (goes_on) label.assign(label.size(), ' ');
  tell(fmt::format("  {} {}", label, printable(transcript.back().text)));
  hold_output(false);
}

void Narrator::outcome(const Transcript& transcript) {
  const Event& event = transcript.back();
  if (event.action == Action::storm) tell("     → " + event.gist);
  if (!event.outcome) return;
  const auto repeats = std::ranges::count_if(
      transcript, [&](const Event& other) { return other.superseded && other.step == event.step; });
  tell(fmt::format("     → {}{}", printable(outcome_text(event, *event.outcome)),
                   repeats > 0 ? fmt::format(" (attempt {})", repeats + 1) : ""));
}

void Narrator::ask_for(const std::string& text) { tell(paint_.cyan(printable(text))); }
void Narrator::remark(const std::string& text) { tell(paint_.yellow(printable(text))); }

void Narrator::broker_printed(std::string_view piece) {
  const std::scoped_lock lock(mutex_);
  for (const char letter : piece) {
    if (letter == '\n') {
      end_line();
    } else if (line_.size() <= max_line_bytes) {
      line_ += letter;
    }
  }
  print_ready();
}

void Narrator::hold_output(bool holds) {
  const std::scoped_lock lock(mutex_);
  // A storm's connections are not told, so there is no line that the output must wait for.
  const bool is_in_storm = numbered_ != nullptr && !numbered_->empty() && numbered_->back().action == Action::storm;
  is_holding_ = holds && !is_in_storm;
  print_ready();
}

void Narrator::tell(const std::string& line) {
  const std::scoped_lock lock(mutex_);
  if (!is_holding_) {
    if (!line_.empty()) end_line();
    if (lines_since_step_ > max_lines_per_step)
      ready_ += fmt::format("     … and {}\n", counted(lines_since_step_ - max_lines_per_step, "more line"));
    lines_since_step_ = 0;
    print_ready();
  }
  if (!line.empty()) std::puts(line.c_str());
  std::fflush(stdout);
}

void Narrator::end_line() {
  if (line_.ends_with('\r')) line_.pop_back();
  if (++lines_since_step_ <= max_lines_per_step) {
    ready_ += fmt::format("     {} {}{}\n", paint_.dim("|"), printable(line_.substr(0, max_line_bytes)),
                          line_.size() > max_line_bytes ? "…" : "");
  }
  line_.clear();
}

// fmt::print would throw once nobody reads, and the broker's thread has nobody to catch that.
void Narrator::print_ready() {
  if (is_holding_ || ready_.empty()) return;
  std::fputs(std::exchange(ready_, "").c_str(), stdout);
  std::fflush(stdout);
}

}  // namespace tester
