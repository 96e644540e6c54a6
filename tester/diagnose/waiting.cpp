// Why a request got no reply: the evidence is what else the broker had been asked, and what it was busy with.
#include <fmt/format.h>

#include "tester/diagnose/diagnose.hpp"
#include "tester/transcript/timers.hpp"

namespace tester {
namespace {

// A connection that came earlier and is still open.
const Event* other_open_connection(const Transcript& transcript) {
  for (auto opened = transcript.begin(); opened != transcript.end(); ++opened) {
    if (opened->action != Action::connect) continue;
    if (opened->connection == transcript.back().connection) break;
    const bool has_closed = std::any_of(opened, transcript.end(), [&](const Event& each) {
      const bool ends =
          each.action == Action::disconnect || each.action == Action::reset || each.outcome == Outcome::closed;
      return (each.connection == opened->connection && ends) || each.action == Action::start;
    });
    if (!has_closed) return &*opened;
  }
  return nullptr;
}

std::string stuck_on_a_connection(const Evidence& evidence) {
  const Transcript& transcript = evidence.transcript;
  const Event& event = evidence.event();
  // ApiVersions is answered alike whatever it holds, so only the circumstances can differ.
  const auto is_like_it = [&](const Event& each) {
    return each.is_reply_to(protocol::ApiKey::api_versions) && each.request->version == event.request->version;
  };
  if (event.request->api() != protocol::ApiKey::api_versions || std::ranges::none_of(transcript, is_like_it)) return "";
  const auto answers_here = std::ranges::count_if(transcript, [&](const Event& each) {
    return each.connection == event.connection && each.outcome == Outcome::reply;
  });
  if (answers_here == 1 && std::ranges::count(transcript, Action::connect, &Event::action) == 1) {
    return "The first request on this connection was answered, and the second was not. Keep reading requests until "
           "the client disconnects.";
  }
  const Event* other = other_open_connection(transcript);
  if (event.outcome != Outcome::silent || other == nullptr || answers_here > 0) return "";
  return fmt::format(
      "Nothing was answered on this connection while an earlier one, \"{}\", was open. Serve each connection without "
      "waiting for the others: a thread each, or an event loop.",
      other->connection);
}

// A request on another connection that may wait, and has not been answered.
const Event* parked_request(const Evidence& evidence) {
  for (const Event& sent : evidence.earlier()) {
    if (!sent.sends() || sent.outcome || sent.connection == evidence.event().connection || !can_wait(*sent.request))
      continue;
    const bool is_over = std::any_of(&sent, &evidence.event(), [&](const Event& later) {
      const bool ends = later.action == Action::disconnect || later.action == Action::reset ||
                        (later.outcome && later.outcome != Outcome::silent);
      return (later.connection == sent.connection && ends) || later.action == Action::start;
    });
    if (!is_over) return &sent;
  }
  return nullptr;
}

std::string held_up_by(const Event& parked, const Event& held) {
  return fmt::format(
      "The {} of step {} was waiting on another connection, and all that time the {} of step {}, which need not wait, "
      "got no reply. A request that waits must hold no lock and no thread that others need: release the lock while you "
      "wait, as a condition variable does.",
      protocol::name_of(parked.request->api()), parked.step, protocol::name_of(held.request->api()), held.step);
}

// The waiting request ran out of time, and the one that should have ended its wait was answered only then.
std::string answered_with_the_parked(const Evidence& evidence) {
  constexpr Millis at_once{100};
  const Event& event = evidence.event();
  const Millis max_wait = millis_in(*event.request, "MaxWaitMs");
  const Millis end = event.request->sent_at + max_wait;
  const auto sent = std::ranges::find_if(evidence.earlier(), [&](const Event& each) {
    return each.sends() && each.request->correlation_id == event.request->correlation_id;
  });
  if (max_wait == Millis(0) || sent == evidence.earlier().end()) return "";
  for (const Event& held : std::span(sent, evidence.earlier().end())) {
    if (held.outcome != Outcome::reply || held.connection == event.connection || can_wait(*held.request)) continue;
    if (held.request->sent_at + 3 * at_once < end && std::chrono::abs(held.ended_at - end) < at_once)
      return held_up_by(*sent, held);
  }
  return "";
}

}  // namespace

std::string diagnose_waiting(const Evidence& evidence) {
  const Event& event = evidence.event();
  if (!event.received.empty() || event.kafka_reply.empty()) return answered_with_the_parked(evidence);
  const Event* parked =
      event.outcome == Outcome::silent && !can_wait(*event.request) ? parked_request(evidence) : nullptr;
  return parked != nullptr ? held_up_by(*parked, event) : stuck_on_a_connection(evidence);
}

}  // namespace tester
