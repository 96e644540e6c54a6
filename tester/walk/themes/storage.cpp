#include "tester/walk/moves/administration.hpp"
#include "tester/walk/moves/deletion.hpp"
#include "tester/walk/moves/fetch.hpp"
#include "tester/walk/moves/log_config.hpp"
#include "tester/walk/moves/lookups.hpp"
#include "tester/walk/moves/produce.hpp"
#include "tester/walk/moves/producers.hpp"
#include "tester/walk/moves/seeding.hpp"
#include "tester/walk/moves/waiting.hpp"
#include "tester/walk/theme.hpp"

namespace tester::walk {

Theme storage_theme() {
  return {
      .name = "walk-storage",
      .shows = "Good, bad and repeated batches go to logs that roll, are cut at the front, and change their limits.",
      .needs = "batch-validation",
      .prepare = prepare_for_rolling,
      .opening = {{name_topics_alike}, {set_log_defaults}, {seed_configured_topic, "", 3}},
      .moves = {{produce_odd_batches, "", 16},
                {produce, "", 6},
                {produce_idempotently, "idempotence", 18},
                {init_producer_id, "idempotence", 1},
                {change_log_configs, "", 3},
                {change_retention, "retention", 2},
                {delete_records, "delete-records", 5},
                {ask_where_epochs_end, "delete-records", 1},
                {fetch, "", 6},
                {leave_fetch_waiting, "", 2},
                {list_offsets, "", 8},
                {read_disk, "", 3},
                {recreate_topic, "", 1},
                {add_partitions, "", 1}},
      .closing = {{repeat_last_batches, "idempotence"}, {list_all_offsets}, {fetch_everything}, {read_all_disks}}};
}

}  // namespace tester::walk
