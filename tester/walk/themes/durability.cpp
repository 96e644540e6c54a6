#include "tester/walk/moves/administration.hpp"
#include "tester/walk/moves/deletion.hpp"
#include "tester/walk/moves/fetch.hpp"
#include "tester/walk/moves/log_config.hpp"
#include "tester/walk/moves/lookups.hpp"
#include "tester/walk/moves/produce.hpp"
#include "tester/walk/moves/producers.hpp"
#include "tester/walk/moves/recovery.hpp"
#include "tester/walk/moves/restart.hpp"
#include "tester/walk/moves/seeding.hpp"
#include "tester/walk/theme.hpp"

namespace tester::walk {

Theme durability_theme() {
  return {
      .name = "walk-durability",
      .shows = "Logs and their producers go on over restarts, kills and torn writes.",
      .needs = "restart",
      .prepare = prepare_for_rolling,
      .opening = {{keep_restarts_possible}, {name_topics_alike}, {set_log_defaults}, {seed_configured_topic, "", 3}},
      .moves = {{produce_idempotently, "", 28},
                {produce, "", 12},
                {produce_odd_batches, "", 8},
                {repeat_last_batches, "", 2},
                {init_producer_id, "", 4},
                {change_log_configs, "", 3},
                {change_retention, "", 2},
                {delete_records, "", 5},
                {ask_where_epochs_end, "", 1},
                {fetch, "", 6},
                {list_offsets, "", 8},
                {read_disk, "", 3},
                {recreate_topic, "", 2},
                {add_partitions, "", 1},
                {restart_broker, "", 1},
                {crash_and_damage, "crash-recovery", 2}},
      .closing = {{restart_broker},
                  {init_producer_id},
                  {repeat_last_batches},
                  {list_all_offsets},
                  {produce, "", 2},
                  {fetch_everything},
                  {read_all_disks}}};
}

}  // namespace tester::walk
