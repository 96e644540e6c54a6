#include "tester/storm/proof.hpp"

#include "tester/play/narration.hpp"

namespace tester::storms {
namespace {

// A proof must fit on a screen, and a timeline stay readable.
constexpr std::size_t most_proving_operations = 8;
constexpr std::size_t most_text_bytes = 300;
constexpr std::size_t neighbours_on_each_side = 20;

std::string cut_short(const std::string& text) {
  return text.size() <= most_text_bytes ? text : text.substr(0, text.rfind(' ', most_text_bytes)) + " …";
}

ShownOperation times_of(const Operation& operation) {
  return {.number = operation.number,
          .client = operation.client,
          .sent = operation.sent,
          .ended = operation.ended,
          .is_answered = operation.is_answered()};
}

ShownOperation in_words(const Operation& operation, const Symbols& symbols) {
  const Request request{.schema = operation.api.request, .version = operation.api.version, .body = operation.request};
  ShownOperation shown = times_of(operation);
  shown.request = cut_short(summarise_lone_request(request, symbols));
  shown.reply = operation.is_answered()     ? cut_short(reply_gist(request, operation.reply, symbols))
                : operation.expects_reply() ? "no reply"
                                            : "no reply is due";
  return shown;
}

}  // namespace

BrokenPromise show_breach(const Breach& breach, const History& history, const Symbols& symbols) {
  BrokenPromise shown{.promise = breach.promise, .how = breach.how, .operations = history.operations.size()};
  std::set<std::size_t> proving;
  for (const Operation* operation : breach.proof) {
    if (operation != nullptr && proving.size() < most_proving_operations) proving.insert(operation->number);
  }
  if (proving.empty()) return shown;
  Micros end{};
  for (const std::size_t number : proving) {
    shown.proof.push_back(in_words(history.operations.at(number - 1), symbols));
    end = std::max(end, shown.proof.back().ended);
  }
  const Micros begin = shown.proof.front().sent;
  for (const Operation& operation : history.operations) {
    const auto next = proving.lower_bound(operation.number - std::min(operation.number, neighbours_on_each_side));
    const bool is_near = next != proving.end() && *next <= operation.number + neighbours_on_each_side;
    if (is_near && !proving.contains(operation.number) && operation.sent <= end && operation.ended >= begin)
      shown.around.push_back(times_of(operation));
  }
  for (const StormMark& mark : history.marks) {
    if (mark.from <= end && mark.to >= begin) shown.marks.push_back(mark);
  }
  return shown;
}

}  // namespace tester::storms
