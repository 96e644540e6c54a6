#include "tester/walk/moves/seeding.hpp"

#include "tester/walk/moves/batches.hpp"
#include "tester/walk/moves/config_keys.hpp"

namespace tester::walk {

void name_topics_alike(Walk& walk, Chooser& choose) {
  using Names = std::array<const char*, 4>;
  const auto names = choose.among<Names>({{"", "", "", ""},
                                          {"log", "log1", "log-1", "log-1-0"},
                                          {"", "", "", ""},
                                          {"log.a", "log", "log_a", "log-0"},
                                          {"log.a_b", "log_a.b", "log", "log_a_b"}});
  for (std::size_t at = 0; at < names.size(); ++at) walk.topics.all()[at].pinned_name = names.at(at);
}

void seed_topic(Walk& walk, Chooser& choose) {
  Topic& topic = walk.topics.any(choose);
  if (topic.exists() || walk.topics.collides(topic)) return;
  topic.logs.resize(choose.among({1, 2, 2, 3, 3, 12}));
  Json& seeded = walk.script.topics[topic.symbol] = {{"partitions", topic.logs.size()}};
  if (choose.one_in(2)) {
    for (Chooser& entry : choose.some(4)) {
      const std::int32_t index = entry.below(std::min<std::size_t>(topic.logs.size(), 3));
      const Json spec = draw_batch(entry, topic);
      note_stored(topic.logs[index], spec);
      topic.logs[index].note_reopened();
      seeded["log"][std::to_string(index)].push_back(walk.script.batch(spec));
    }
  }
  if (choose.one_in(3) && walk.teaches("describe-configs")) {
    const ConfigKey key = choose.among(keys_without_effect());
    seeded["configs"][key.name] = topic.configs[key.name] = choose.among(key.valid);
  }
}

void set_defaults(Walk& walk, Chooser& choose) {
  if (choose.one_in(2)) walk.script.settings["num.partitions"] = walk.num_partitions = 2;
  if (!walk.teaches("describe-configs")) return;
  if (choose.one_in(2)) walk.script.settings["message.max.bytes"] = 2'000'000;
  if (choose.one_in(2)) walk.script.settings["log.roll.ms"] = 86'400'000;
}

}  // namespace tester::walk
