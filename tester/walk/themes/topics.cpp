#include "tester/walk/moves/administration.hpp"
#include "tester/walk/moves/config_keys.hpp"
#include "tester/walk/moves/configs.hpp"
#include "tester/walk/moves/describing.hpp"
#include "tester/walk/moves/fetch.hpp"
#include "tester/walk/moves/lookups.hpp"
#include "tester/walk/moves/produce.hpp"
#include "tester/walk/moves/restart.hpp"
#include "tester/walk/moves/seeding.hpp"
#include "tester/walk/moves/waiting.hpp"
#include "tester/walk/theme.hpp"

namespace tester::walk {
namespace {

void favour_restarts(Walk& walk, Chooser& choose) { walk.needs_restarts = choose.one_in(2); }

}  // namespace

Theme topics_theme() {
  return {.name = "walk-topics",
          .shows = "A few topics are described, used, changed, deleted and made again.",
          .needs = "describe-topics",
          .prepare = allow_policies_in_any_order,
          .opening = {{favour_restarts, "restart"},
                      {name_topics_alike},
                      {set_defaults, "create-topics"},
                      {seed_topic, "", 3}},
          .moves = {{create_topics, "create-topics", 8},
                    {describe_topics, "", 6},
                    {ask_for_metadata, "metadata", 8},
                    {create_topic_on_demand, "create-topics", 2},
                    {delete_topics, "delete-topics", 3},
                    {recreate_topic, "delete-topics", 2},
                    {add_partitions, "add-partitions", 4},
                    {describe_configs, "describe-configs", 8},
                    {edit_configs, "alter-configs", 8},
                    {replace_configs, "alter-configs", 3},
                    {list_config_resources, "configs", 3},
                    {produce, "produce-append", 14},
                    {read_disk, "produce-append", 1},
                    {fetch, "fetch-partitions", 8},
                    {leave_fetch_waiting, "fetch-long-poll", 3},
                    {list_offsets, "list-offsets", 4},
                    {restart_broker, "restart", 1}},
          .closing = {{restart_broker, "restart"},
                      {describe_topics},
                      {describe_all_configs, "describe-configs"},
                      {fetch_everything, "fetch-partitions"}}};
}

}  // namespace tester::walk
