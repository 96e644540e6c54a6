// What a storm's script is given: its parameters, its clients, time, and the broker's process. See docs/storms.md.
#pragma once

#include <set>

#include "tester/identity/symbols.hpp"
#include "tester/storm/client.hpp"

namespace tester::storms {

class Storm {
 public:
  Storm(SocketWorld& world, Symbols& symbols, const StormStep& step, StormKind kind);

  // Runs the script, and then the checkers. The breach points into the history. Throws BrokerFault if the broker
  // does not accept a connection, stop or start.
  Finding run();

  const History& history() const { return history_; }

  // The step's parameters.
  std::int64_t number(std::string_view name) const;
  std::vector<std::string> names(const std::string& list) const;

  Symbols& symbols() { return symbols_; }
  Dice& dice() { return dice_; }

  // Of all the topics that the case seeds.
  const std::vector<TopicPartition>& partitions() const { return partitions_; }
  const std::string& topic_id(const std::string& name) const { return topic_ids_.at(name); }

  // For a topic that the storm has created.
  void note_topic(const std::string& name, const std::string& id);

  // The same name gives the same client. `clients` gives "producer 1", "producer 2" and so on, connected.
  Client& client(const std::string& name);
  std::vector<Client*> clients(const std::string& role, std::int64_t count);

  // Runs it beside the caller. The storm ends when the script and all that it has spawned have ended.
  void spawn(Task<> task) { scheduler_.spawn(std::move(task)); }

  // Each of these three is to be awaited. `all` runs the tasks side by side.
  Task<> all(std::vector<Task<>> tasks);
  Scheduler::Until until(std::function<bool()> condition) { return {scheduler_, std::move(condition)}; }
  Scheduler::Until sleep(Micros length);

  Micros now() { return traffic_.now(); }

  // Whatever is sent from now until every coroutine waits reaches the broker at the same moment.
  void burst() { traffic_.hold(); }

  // No coroutine runs during these two. A broker that the tester did not launch cannot be paused, and runs on.
  void pause_broker(Millis length) { traffic_.pause_broker(length); }
  void restart_broker(bool kill);

  // For what only the script can see, such as a retry that never succeeds.
  [[noreturn]] static void fail(Breach breach) { throw StormBrokenOff{std::move(breach)}; }

 private:
  void note_seeded_topics();
  void run_script();
  Finding check() const;

  Symbols& symbols_;
  const StormStep& step_;
  StormKind kind_;
  Dice dice_;
  History history_;
  Traffic traffic_;
  std::vector<TopicPartition> partitions_;
  std::map<std::string, std::string> topic_ids_;
  std::map<std::string, Client> clients_;
  std::multiset<Micros> alarms_;
  Scheduler scheduler_;  // last, so that the coroutines end before what they use
};

}  // namespace tester::storms
