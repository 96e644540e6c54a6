#include "tester/storm/play_storm.hpp"

#include <fmt/format.h>

#include "tester/storm/proof.hpp"
#include "tester/storm/storm.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

// "412 requests from 9 clients, in 20 bursts"
std::string extent_of(const storms::History& history) {
  std::set<std::string> clients;
  for (const storms::Operation& operation : history.operations) clients.insert(operation.client);
  std::string text =
      fmt::format("{} from {}", counted(history.operations.size(), "request"), counted(clients.size(), "client"));
  using enum StormMark::Kind;
  for (const auto& [kind, noun] : {std::pair{burst, "burst"}, {pause, "pause"}, {kill, "kill"}, {stop, "clean stop"}}) {
    if (const auto count = std::ranges::count(history.marks, kind, &StormMark::kind); count > 0)
      text += ", " + counted(count, noun);
  }
  return text;
}

}  // namespace

void play_storm(SocketWorld& world, Symbols& symbols, CaseResult& result) {
  if (result.transcript.empty() || result.transcript.back().action != Action::storm) return;
  const auto& step = std::get<StormStep>(symbols.owner().steps.back().kind);
  std::optional<storms::StormKind> kind = storms::find_storm(step.name);
  if (const auto mistakes = storms::mistakes_in(step); !kind || !mistakes.empty())
    throw RigError(fmt::format("case {}: {}", symbols.owner().name, mistakes.at(0).second));

  const Millis began = world.now();
  storms::Storm storm(world, symbols, step, std::move(*kind));
  const storms::Finding found = storm.run();
  Event& event = result.transcript.back();
  event.ended_at += world.now() - began;
  event.gist = extent_of(storm.history());
  world.step_was_judged(result.transcript);
  if (!found) return;
  result.status = Status::failed;
  result.message = found->how;
  result.broken_promise = show_breach(*found, storm.history(), symbols);
}

}  // namespace tester
