#include "tester/walk/share/closing.hpp"
#include "tester/walk/share/heartbeats.hpp"
#include "tester/walk/share/operations.hpp"
#include "tester/walk/share/sessions.hpp"
#include "tester/walk/share/surroundings.hpp"
#include "tester/walk/share/waiting_fetches.hpp"
#include "tester/walk/theme.hpp"

namespace tester::walk {

Theme queues_theme() {
  return {.name = "walk-queues",
          .shows = "The members of two share groups acquire and acknowledge records, while some fetches wait.",
          .needs = "share-acquire",
          .prepare = share::prepare_share_groups,
          .opening = {{share::seed_group_configs}, {share::seed_jobs, "", 2}},
          // A walk needs all of the first three kinds, so two of them are listed twice and are seldom left out.
          .moves = {{share::produce_jobs, "", 20},
                    {share::fetch_records, "", 18},
                    {share::fetch_records, "", 18},
                    {share::acknowledge_records, "share-acknowledge", 14},
                    {share::acknowledge_records, "share-acknowledge", 14},
                    {share::leave_share_fetch_waiting, "", 4},
                    {share::send_bad_request, "", 4},
                    {share::close_session, "", 8},
                    {share::move_session, "share-close", 2},
                    {share::leave_group, "share-close", 1},
                    {share::alter_group_config, "", 1},
                    {share::change_topics, "", 1},
                    {share::move_log_start, "delete-records", 1},
                    {share::describe_offsets, "share-admin", 8},
                    {share::alter_offsets, "share-admin", 1},
                    {share::restart_with_share_groups, "durable-share", 1}},
          .closing = {{share::restart_with_share_groups, "durable-share"},
                      {share::describe_offsets, "share-admin"},
                      {share::fetch_what_is_left, "", 2}}};
}

}  // namespace tester::walk
