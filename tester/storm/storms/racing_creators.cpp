// Each round has a new name, in two spellings that collide. Some clients create it with CreateTopics and others with
// Metadata, and then several delete it.
#include <fmt/format.h>

#include "tester/storm/admin_clients.hpp"
#include "tester/storm/promises/admin.hpp"

namespace tester::storms {
namespace {

// Of a round's four creators, so many use Metadata. Each way of creating races with itself, and with the other.
std::int64_t automatic_creators(std::int64_t round) { return std::array{0, 1, 2, 4}.at(round / 2 % 4); }

std::vector<Move> creators_of(Dice& dice, const std::vector<std::string>& names, std::int64_t round) {
  const bool collides = round % 2 == 1;
  std::vector<Move> moves;
  for (std::int64_t index = 0; index < 4; ++index) {
    const std::string& name = collides ? names[(index + round / 8) % 2] : names[round / 8 % 2];
    const Move creation = create_topic(name, dice.between(1, 3), {harmless_edit(dice, "retention.bytes")});
    moves.push_back(index < automatic_creators(round) ? describe_topic(name, true) : creation);
  }
  moves.push_back(dice.one_in(2) ? describe_topic(dice.pick(names))
                                 : validating_only(create_topic(dice.pick(names), 1, {})));
  return moves;
}

Task<> race_creators(Storm& storm) {
  Auditor auditor(storm);
  const std::string stem = storm.names("topic").front();
  for (std::int64_t round = 0; round < storm.number("rounds"); ++round) {
    const std::vector<std::string> names{fmt::format("{}.{}", stem, round), fmt::format("{}_{}", stem, round)};
    co_await race(storm, creators_of(storm.dice(), names, round));
    co_await auditor.catch_up();
    for (const std::string& name : names) {
      const ShownTopic shown = co_await auditor.look_at(name);
      if (shown.id.empty()) continue;
      const ConfigResource topic{ResourceType::topic, name};
      co_await auditor.look_at_configs(topic);
      const Move by_id = delete_topic_by_id(shown.id);
      // A creation on demand may still be under way, and give the name a new topic for a second deleter.
      const Move by_name = automatic_creators(round) == 0 ? delete_topic(name) : by_id;
      const std::vector<Move> deleters{by_name, by_name, by_id, by_id};
      co_await race(storm, deleters);
      co_await auditor.catch_up();
    }
  }
}

}  // namespace

StormKind racing_creators() {
  return {.sends = admin_apis(),
          .numbers = {{"rounds", 24, 1, 1'000}},
          .name_lists = {"topic", "marker"},
          .script = race_creators,
          .checkers = {check_admin_order}};
}

}  // namespace tester::storms
