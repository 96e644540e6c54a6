#include "tester/transcript/timers.hpp"

#include "tester/text.hpp"

namespace tester {
namespace {

using protocol::ApiKey;

// A broker that stalls for as long as this fails by the reply timeout anyway.
constexpr Millis longest_timer{5'000};

constexpr std::pair<const char*, const char*> timer_fields[] = {{"SessionTimeoutMs", "a session timeout"},
                                                                {"RebalanceTimeoutMs", "a rebalance timeout"},
                                                                {"RetentionTimeMs", "an offset's retention time"}};

// Each is a group's config, and with "group." in front the broker's setting. retention.ms and segment.ms are not among
// them: they go by the records' timestamps, which in a case are fixed, and years from now.
struct TimerConfig {
  ApiKey started_by;
  const char* key;
  const char* name;
  Millis usual{};  // Kafka's default, where it is a long one
};
constexpr TimerConfig timer_configs[] = {
    {ApiKey::join_group, "initial.rebalance.delay.ms", "a rebalance delay"},
    {ApiKey::consumer_group_heartbeat, "consumer.session.timeout.ms", "a session timeout", Millis(45'000)},
    {ApiKey::share_group_heartbeat, "share.session.timeout.ms", "a session timeout", Millis(45'000)},
    {ApiKey::share_fetch, "share.record.lock.duration.ms", "a record lock", Millis(30'000)},
    {ApiKey::share_acknowledge, "share.record.lock.duration.ms", "a record lock"}};

class TimerSearch {
 public:
  TimerSearch(const StageCases& stage, const Case& played, const Transcript& transcript, Millis longest)
      : stage_(stage), case_(played), transcript_(transcript), longest_(longest) {}

  std::vector<Timer> run() {
    for (at_ = 0; at_ < transcript_.size(); ++at_) {
      const Event& event = transcript_[at_];
      const Step& step = case_.steps.at(event.step - 1);
      if (const auto* pause = step.as<PauseStep>()) add_wait("a pause", pause->length);
      if (event.outcome && step.reply().listen) add_wait("a silence", *step.reply().listen);
      if (!event.request || step.delivery() == nullptr) continue;
      if (!step.delivery()->pieces.empty()) add_wait("a gap within a request", gap_between_pieces);
      add_max_wait(step, *event.request);
      for (const auto& [field, name] : timer_fields) add_timeout(name, millis_in(*event.request, field));
      for (const TimerConfig& config : timer_configs) {
        if (config.started_by == event.request->api()) add_configured(config);
      }
    }
    return std::move(timers_);
  }

 private:
  // The first later event that `ends` it. The end of the case does too, and so does a stop, after which a broker
  // starts its timers anew.
  template <class Predicate>
  std::size_t last_event(Predicate ends) const {
    for (std::size_t next = at_ + 1; next < transcript_.size(); ++next) {
      const Event& event = transcript_[next];
      if (event.action == Action::stop || event.action == Action::restart) return next - 1;
      if (ends(event)) return next;
    }
    return transcript_.size() - 1;
  }

  bool is_short(Millis length) const { return length > Millis(0) && length < longest_; }

  // Whether the broker was running meanwhile shows only in how soon its next reply comes.
  void add_wait(const char* name, Millis length) {
    const auto is_reply = [](const Event& event) { return event.outcome == Outcome::reply; };
    timers_.push_back({name, length, at_, is_reply(transcript_[at_]) ? at_ : last_event(is_reply)});
  }

  // It matters only where the wait is timed, or other steps happen during it.
  void add_max_wait(const Step& step, const Request& request) {
    const Millis length = millis_in(request, "MaxWaitMs");
    const Delivery& delivery = *step.delivery();
    if (!is_short(length) || (!step.reply().timed && !delivery.is_awaited)) return;
    const auto is_its_reply = [&](const Event& event) {
      const auto* await = case_.steps.at(event.step - 1).as<AwaitStep>();
      return event.outcome == Outcome::reply && await != nullptr && await->label == delivery.label;
    };
    const Millis end = request.sent_at + length;
    timers_.push_back({"a MaxWaitMs", length, at_, delivery.is_awaited ? last_event(is_its_reply) : at_, end, end});
  }

  // Many kinds of request start it again, so it bears on the rest of the case.
  void add_timeout(const char* name, Millis length) {
    if (!is_short(length)) return;
    const Event& event = transcript_[at_];
    timers_.push_back({name, length, at_, last_event([](const Event& /*event*/) { return false; }),
                       event.request->sent_at + length, event.ended_at + length});
  }

  void add_configured(const TimerConfig& config) {
    const auto add_from = [&](const Json& values, const std::string& key) {
      if (values.contains(key)) add_timeout(config.name, Millis(parse_integer(plain_text(values[key])).value_or(0)));
    };
    add_timeout(config.name, config.usual);
    for (const Json& values : case_.group_configs) add_from(values, config.key);
    for (const Json* settings : {&stage_.settings, &case_.settings})
      add_from(*settings, std::string("group.") + config.key);
  }

  const StageCases& stage_;
  const Case& case_;
  const Transcript& transcript_;
  Millis longest_;
  std::size_t at_ = 0;
  std::vector<Timer> timers_;
};

}  // namespace

std::vector<Timer> find_timers(const StageCases& stage, const Case& played, const Transcript& transcript) {
  return TimerSearch(stage, played, transcript, longest_timer).run();
}

std::map<std::string, Millis> time_limits(const StageCases& stage, const Case& each) {
  std::map<std::string, Millis> limits;
  const auto add = [&](const std::string& name, Millis length) {
    Millis& shortest = limits.try_emplace(name, length).first->second;
    shortest = std::min(shortest, length);
  };
  Transcript planned;
  for (const Step& step : each.steps) {
    Event& event = planned.emplace_back(Event{.action = step.action(), .step = step.number});
    if (const auto* send = step.as<SendStep>())
      event.request = Request{.schema = send->api.request, .body = send->body};
    if (step.is<RawStep>()) event.request = Request{};
    if (step.reply().timed) add("a reply's time limit", *step.reply().timed);
    if (step.reply().listen) add("a silence", *step.reply().listen);
  }
  for (const Timer& timer : TimerSearch(stage, each, planned, Millis::max()).run()) {
    if (timer.is_the_brokers()) add(timer.name, timer.length);
  }
  return limits;
}

bool can_wait(const Request& request) {
  return millis_in(request, "MaxWaitMs") > Millis(0) || request.api() == ApiKey::join_group ||
         request.api() == ApiKey::sync_group;
}

Millis millis_in(const Request& request, const char* field) {
  const auto value = request.body.find(field);
  return Millis(value != request.body.end() && value->is_number() ? std::max(value->get<int>(), 0) : 0);
}

}  // namespace tester
