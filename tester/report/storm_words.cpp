#include "tester/report/storm_words.hpp"

#include <fmt/format.h>

namespace tester {

std::string millis_words(Micros time) { return fmt::format("{:.3f}", static_cast<double>(time.count()) / 1000); }

std::string times_words(const ShownOperation& operation) {
  std::string sent = fmt::format("sent at {} ms", millis_words(operation.sent));
  if (operation.ended == operation.sent) return sent;
  return fmt::format("{}, {} {} ms", sent, operation.is_answered ? "answered at" : "waited until",
                     millis_words(operation.ended));
}

std::string mark_words(const StormMark& mark) {
  const std::string start = fmt::format("at {} ms the tester ", millis_words(mark.from));
  switch (mark.kind) {
    case StormMark::Kind::burst: return start + "let a burst of requests reach the broker at once";
    case StormMark::Kind::pause:
      return start + fmt::format("paused the broker for {} ms", millis_words(mark.to - mark.from));
    case StormMark::Kind::kill: return start + "killed the broker (SIGKILL), and started it again";
    case StormMark::Kind::stop: break;
  }
  return start + "stopped the broker (SIGTERM), and started it again";
}

std::vector<StormMark> shown_marks(const BrokenPromise& broken) {
  constexpr std::ptrdiff_t most_marks = 4;
  std::vector<StormMark> marks = broken.marks;
  std::erase_if(marks, [](const StormMark& mark) { return mark.kind == StormMark::Kind::burst; });
  marks.erase(marks.begin(), marks.end() - std::min(most_marks, std::ssize(marks)));
  return marks;
}

}  // namespace tester
