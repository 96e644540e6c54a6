#include "tester/walk/share/closing.hpp"
#include "tester/walk/share/heartbeats.hpp"
#include "tester/walk/share/operations.hpp"
#include "tester/walk/share/sessions.hpp"
#include "tester/walk/share/surroundings.hpp"
#include "tester/walk/share/waiting_fetches.hpp"
#include "tester/walk/theme.hpp"

namespace tester::walk {

Theme share_groups_theme() {
  return {.name = "walk-share-groups",
          .shows = "Members come and go in two share groups, while an operator changes their topics and offsets.",
          .needs = "share-heartbeat",
          .prepare = share::prepare_share_groups,
          .opening = {{share::seed_group_configs}, {share::seed_jobs, "", 2}},
          .moves = {{share::send_heartbeat, "", 30},
                    {share::send_bad_heartbeat, "", 6},
                    {share::leave_group, "", 5},
                    {share::change_topics, "", 3},
                    {share::alter_group_config, "share-acquire", 1},
                    {share::produce_jobs, "share-acquire", 4},
                    {share::move_log_start, "delete-records", 1},
                    {share::fetch_records, "share-acquire", 10},
                    {share::acknowledge_records, "share-acknowledge", 8},
                    {share::describe_groups, "share-admin", 12},
                    {share::describe_offsets, "share-admin", 12},
                    {share::alter_offsets, "share-admin", 5},
                    {share::delete_offsets, "share-admin", 3},
                    {share::delete_groups, "share-delete", 2},
                    {share::use_other_group_apis, "share-delete", 3},
                    {share::restart_with_share_groups, "durable-share", 1}},
          .closing = {{share::restart_with_share_groups, "durable-share"},
                      {share::describe_groups, "share-admin"},
                      {share::describe_offsets, "share-admin", 2},
                      {share::fetch_what_is_left, "share-acquire"}}};
}

}  // namespace tester::walk
