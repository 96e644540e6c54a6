#include "tester/play/stall.hpp"

#include <fmt/format.h>

#include "tester/play/absence.hpp"
#include "tester/transcript/timers.hpp"

namespace tester {
namespace {

// A broker's timer may seem to run out this much early, since the clocks count whole milliseconds.
constexpr Millis clock_rounding{20};

// The time that one event took beyond what the case meant it to.
struct Delay {
  std::size_t event = 0;
  Millis length{};
  Millis machines_part{};
  bool may_be_meant = false;  // the request can wait, and the case does not say whether it should
};

// When the reply to this event could have come, if the tester began to wait at `began`.
Millis due_time(const Step& step, const Event& event, std::size_t index, Millis began,
                const std::vector<Timer>& timers) {
  // To wait until MaxWaitMs is up may be wrong, but is no stall.
  const Millis max_wait_end = event.request->sent_at + millis_in(*event.request, "MaxWaitMs");
  if (max_wait_end > began && event.ended_at + clock_rounding >= max_wait_end) return max_wait_end;
  // A step that is timed waits for the next timer, if one is running.
  std::optional<Millis> next_end;
  for (const Timer& timer : timers) {
    if (step.reply().timed && timer.first <= index && index <= timer.last &&
        timer.earliest_end > began + clock_rounding)
      next_end = std::min(timer.latest_end, next_end.value_or(timer.latest_end));
  }
  return next_end.value_or(began);
}

// A reply that never comes is no delay: that is the case's to judge.
Delay delay_of(const Step& step, const Transcript& transcript, std::size_t index, const std::vector<Timer>& timers) {
  const Event& event = transcript[index];
  const Event& before = transcript[index - 1];
  // A storm has no pace to keep, since none of its promises is broken by slowness.
  if (step.is<StormStep>()) return {index};
  if (!event.outcome || event.outcome == Outcome::silent) {
    const Millis taken = event.ended_at - before.ended_at;
    const Millis pause = step.is<PauseStep>() ? step.as<PauseStep>()->length : Millis(0);
    const Millis meant = event.outcome ? step.reply().listen.value_or(taken) : pause;
    return {index, taken - meant, taken - meant};
  }
  const Millis began = std::max(before.ended_at, event.request->sent_at);
  const Millis testers = began - before.ended_at;
  const Millis length = testers + std::max(event.ended_at - due_time(step, event, index, began, timers), Millis(0));
  return {index, length, std::clamp(event.absent_by_then - before.absent_by_then, testers, length),
          !step.reply().timed && can_wait(*event.request)};
}

// The delays that fall within one length of a timer.
struct Loss {
  const Timer* timer = nullptr;
  Delay longest;
  Millis total{};
  Millis machines_part{};
};

Loss loss_from(const Timer& timer, std::span<const Delay> delays, const Transcript& transcript) {
  const Millis end = transcript[delays.front().event].ended_at + timer.length;
  Loss loss{&timer};
  for (const Delay& delay : delays) {
    if (delay.event > timer.last || transcript[delay.event].ended_at - delay.length > end) break;
    loss.total += delay.length;
    loss.machines_part += delay.machines_part;
    if (delay.length > loss.longest.length) loss.longest = delay;
  }
  return loss;
}

// The first event is the connection, which waits for the broker to start.
std::vector<Delay> delays_in(const Case& played, const Transcript& transcript, const std::vector<Timer>& timers) {
  std::vector<Delay> delays;
  for (std::size_t index = 1; index < transcript.size(); ++index) {
    const Delay delay = delay_of(played.steps.at(transcript[index].step - 1), transcript, index, timers);
    if (delay.length >= least_delay) delays.push_back(delay);
  }
  return delays;
}

Stall stall_of(const Loss& loss, const Case& played, const Transcript& transcript) {
  const bool is_the_machines = 2 * loss.machines_part > loss.total;
  const std::size_t index = loss.longest.event;
  const std::string& text = transcript[index].text;
  const bool is_final_wait =
      index + 1 == transcript.size() && played.steps.at(transcript[index].step - 1).reply().timed;
  // A timer that runs too long looks the same as a stall, so there the words blame neither.
  const char* how = is_the_machines ? "the machine held the tester up for"
                    : is_final_wait ? "a reply was late by"
                                    : "the broker lost";
  return {.is_the_machines = is_the_machines,
          .is_final_wait = is_final_wait,
          .text = fmt::format("{} {} ms {} step {} ({}), and with {} of {} ms the case assumes that less than {} ms "
                              "are lost",
                              how, loss.total.count(), loss.total == loss.longest.length ? "at" : "around",
                              transcript[index].step, text.substr(0, text.find(" (")), loss.timer->name,
                              loss.timer->length.count(), tolerated_delay.count())};
}

std::optional<Stall> stall_under_timers(const StageCases& stage, const Case& played, const Transcript& transcript,
                                        Millis reply_timeout) {
  const std::vector<Timer> timers = find_timers(stage, played, transcript);
  const std::vector<Delay> delays = delays_in(played, transcript, timers);
  Loss worst;
  bool is_gross = false;
  for (const Timer& timer : timers) {
    for (auto delay = delays.begin(); delay != delays.end(); ++delay) {
      if (delay->event < timer.first || delay->event > timer.last) continue;
      const Loss loss = loss_from(timer, {delay, delays.end()}, transcript);
      if (loss.total > worst.total) worst = loss;
      // The request that starts a timer may have been slow before it did so, as a broker's first of a kind often is.
      const bool was_running = transcript[delay->event].ended_at - delay->length + timer.length >= timer.latest_end;
      is_gross |= timer.is_the_brokers() && was_running && !delay->may_be_meant && delay->length >= reply_timeout / 4;
    }
  }
  if (worst.total < tolerated_delay) return std::nullopt;
  Stall stall = stall_of(worst, played, transcript);
  stall.is_gross = is_gross;
  return stall;
}

// Every case assumes that the tester runs: the limits on a reply, a start and a stop are kept by its clock.
// Once the broker has accepted a connection, it no longer matters what happened while it started.
std::optional<Stall> long_absence(const Transcript& transcript, Millis absent_before, Millis reply_timeout) {
  const Millis tolerated = std::min(Millis(1'000), reply_timeout / 2);
  const Millis absent = time_absent() - (transcript.empty() ? absent_before : transcript.front().absent_by_then);
  if (absent < tolerated) return std::nullopt;
  return Stall{.is_the_machines = true,
               .text = fmt::format("the machine held the tester up for {} ms, and every case assumes that less than {} "
                                   "ms are lost",
                                   absent.count(), tolerated.count())};
}

}  // namespace

std::optional<Stall> find_stall(const StageCases& stage, const Case& played, const Transcript& transcript,
                                Millis absent_before, Millis reply_timeout) {
  const auto stall = stall_under_timers(stage, played, transcript, reply_timeout);
  return stall ? stall : long_absence(transcript, absent_before, reply_timeout);
}

std::pair<std::size_t, Millis> longest_delay(const StageCases& stage, const Case& played,
                                             const Transcript& transcript) {
  const std::vector<Delay> delays = delays_in(played, transcript, find_timers(stage, played, transcript));
  const Delay longest = delays.empty() ? Delay{} : std::ranges::max(delays, {}, &Delay::length);
  return {transcript[longest.event].step, longest.length};
}

}  // namespace tester
