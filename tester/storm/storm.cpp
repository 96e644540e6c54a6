#include "tester/storm/storm.hpp"

#include <fmt/format.h>

#include "protocol/record_batch.hpp"

namespace tester::storms {
namespace {

Task<> count_when_ended(Task<> task, std::size_t& ended) {
  co_await task;
  ++ended;
}

}  // namespace

Storm::Storm(SocketWorld& world, Symbols& symbols, const StormStep& step, StormKind kind)
    : symbols_(symbols),
      step_(step),
      kind_(std::move(kind)),
      dice_(symbols.seed(), symbols.owner().name),
      history_{.reply_timeout = world.reply_timeout()},
      traffic_(world, history_) {
  note_seeded_topics();
}

void Storm::note_seeded_topics() {
  for (const TopicSpec& topic : symbols_.owner().topics) {
    if (!topic.seeded) continue;
    const std::string name = symbols_.topic_name(topic.symbol);
    note_topic(name, symbols_.topic_id(topic.symbol).to_string());
    for (std::int32_t index = 0; index < topic.partitions; ++index) partitions_.push_back({name, index});
    for (const auto& [index, batches] : topic.log) {
      for (const std::string& batch : batches)
        history_.seeded_ends[{name, index}] += protocol::read_batch_header(symbols_.batch(batch)).last_offset_delta + 1;
    }
  }
}

void Storm::note_topic(const std::string& name, const std::string& id) {
  topic_ids_[name] = id;
  history_.topic_names[id] = name;
}

std::int64_t Storm::number(std::string_view name) const {
  const auto declared = std::ranges::find(kind_.numbers, name, &StormNumber::name);
  if (declared == kind_.numbers.end()) throw RigError(fmt::format("{} has no parameter \"{}\"", step_.name, name));
  return step_.parameters.contains(declared->name) ? step_.parameters[declared->name].get<std::int64_t>()
                                                   : declared->usual;
}

std::vector<std::string> Storm::names(const std::string& list) const {
  std::vector<std::string> resolved;
  for (const Json& name : step_.parameters.at(list)) resolved.push_back(plain_text(symbols_.resolve(name)));
  return resolved;
}

Client& Storm::client(const std::string& name) {
  const Dice dice(symbols_.seed(), symbols_.owner().name + "/" + name);
  return clients_.try_emplace(name, name, dice, kind_, traffic_, scheduler_).first->second;
}

std::vector<Client*> Storm::clients(const std::string& role, std::int64_t count) {
  std::vector<Client*> made;
  while (std::ssize(made) < count) {
    made.push_back(&client(fmt::format("{} {}", role, made.size() + 1)));
    made.back()->connect();
  }
  return made;
}

Task<> Storm::all(std::vector<Task<>> tasks) {
  std::size_t ended = 0;
  for (Task<>& task : tasks) spawn(count_when_ended(std::move(task), ended));
  Scheduler::Until have_ended = until([&] { return ended == tasks.size(); });
  co_await have_ended;
}

Scheduler::Until Storm::sleep(Micros length) {
  const Micros alarm = now() + length;
  alarms_.insert(alarm);
  return until([this, alarm] { return now() >= alarm; });
}

void Storm::restart_broker(bool kill) {
  if (!step_.restarts_broker())
    throw RigError(fmt::format("{} restarts the broker, so its step needs \"restarts\"", step_.name));
  traffic_.restart_broker(kill);
}

void Storm::run_script() {
  spawn(kind_.script(*this));
  while (true) {
    alarms_.erase(alarms_.begin(), alarms_.upper_bound(now()));
    scheduler_.run_ready();
    traffic_.release();
    if (scheduler_.is_done()) return;
    if (alarms_.empty() && !traffic_.awaits_a_reply() && !scheduler_.has_ready())
      throw RigError(fmt::format("the clients of {} wait for each other", step_.name));
    traffic_.wait([this] { return scheduler_.has_ready(); }, alarms_.empty() ? never : *alarms_.begin() - now());
  }
}

Finding Storm::check() const {
  for (const auto checker : kind_.checkers) {
    if (Finding found = checker(history_)) return found;
  }
  return std::nullopt;
}

// A checker's finding comes first, since it tells why a reply never came, or what went wrong before the end.
Finding Storm::run() {
  Finding broken_off;
  try {
    run_script();
  } catch (StormBrokenOff& ending) {
    broken_off = std::move(ending.breach);
  } catch (const Json::exception& error) {
    const Operation* last = traffic_.last_answered();
    if (last == nullptr) throw;
    broken_off = {
        "A reply has an entry for all that its request names.",
        fmt::format("{} or a reply just before it lacks what its client needs ({})", last->name(), error.what()),
        {last}};
  }
  traffic_.end();
  Finding found = check();
  return found ? found : broken_off;
}

}  // namespace tester::storms
