// Clients edit the configs of one topic or one group at once, on the same keys and on different ones, while others
// read them.
#include <fmt/format.h>

#include "tester/storm/admin_clients.hpp"
#include "tester/storm/promises/admin.hpp"

namespace tester::storms {
namespace {

std::vector<ConfigEdit> new_values(Dice& dice, ResourceType type) {
  if (type == ResourceType::topic)
    return {harmless_edit(dice, "max.message.bytes"), harmless_edit(dice, "retention.bytes"),
            harmless_edit(dice, "segment.ms")};
  return {{"share.auto.offset.reset", fmt::format("by_duration:PT{}S", dice.between(1, 99'999))},
          {"share.delivery.count.limit", std::to_string(dice.between(6, 10))}};
}

Move any_edit(Dice& dice, const ConfigResource& resource, bool may_replace) {
  std::vector<ConfigEdit> edits = dice.some_of(new_values(dice, resource.type), 2);
  if (dice.one_in(6)) edits.push_back({"no.such.key", "1"});
  if (may_replace && !dice.one_in(3)) return replace_configs(resource, edits);
  if (dice.one_in(5)) edits.front().operation = ConfigOperation::remove;
  const Move move = edit_configs(resource, edits);
  return dice.one_in(8) ? validating_only(move) : move;
}

// Each turns one item of the list around, so whichever is lost shows.
std::vector<Move> list_edits(const ConfigResource& topic, bool adds_compact) {
  const ConfigEdit append{"cleanup.policy", adds_compact ? "compact" : "delete", ConfigOperation::append};
  const ConfigEdit subtract{"cleanup.policy", adds_compact ? "delete" : "compact", ConfigOperation::subtract};
  return {edit_configs(topic, {append}), edit_configs(topic, {subtract})};
}

Task<> race_configs(Storm& storm) {
  Dice& dice = storm.dice();
  Auditor auditor(storm);
  const ConfigResource topic{ResourceType::topic, storm.names("topic").front()};
  const ConfigResource group{ResourceType::group, storm.names("group").front()};
  const Call creation = send_move(storm.client("creator"), create_topic(topic.name, 1, {}));
  co_await creation;
  for (std::int64_t round = 0; round < storm.number("rounds"); ++round) {
    const bool edits_the_list = round % 6 < 2;
    const ConfigResource& resource = edits_the_list || dice.one_in(2) ? topic : group;
    std::vector<Move> moves = edits_the_list ? list_edits(topic, round % 6 == 0) : std::vector<Move>();
    while (moves.size() < 3) moves.push_back(any_edit(dice, resource, round % 6 > 3));
    moves.insert(moves.end(), 2, describe_configs(resource));
    co_await race(storm, std::move(moves));
    co_await auditor.catch_up();
    co_await auditor.look_at_configs(resource);
  }
}

}  // namespace

StormKind racing_configs() {
  return {.sends = admin_apis(),
          .numbers = {{"rounds", 60, 1, 10'000}},
          .name_lists = {"topic", "group", "marker"},
          .script = race_configs,
          .checkers = {check_admin_order}};
}

}  // namespace tester::storms
