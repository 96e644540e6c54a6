#include "tester/walk/moves/classic_joins.hpp"
#include "tester/walk/moves/classic_members.hpp"
#include "tester/walk/moves/coordinator.hpp"
#include "tester/walk/moves/group_administration.hpp"
#include "tester/walk/moves/offsets.hpp"
#include "tester/walk/moves/seeding.hpp"
#include "tester/walk/theme.hpp"

namespace tester::walk {

Theme classic_groups_theme() {
  return {.name = "walk-classic-groups",
          .shows = "Members of a few classic groups join, sync, commit and leave, while others wait for them.",
          .needs = "classic-groups",
          .prepare = prepare_for_members,
          .opening = {{seed_topic, "", 4}},
          .moves = {{join_classic_group, "", 14},
                    {rejoin_classic_group, "", 14},
                    {gather_members, "", 14},
                    {sync_classic_group, "", 22},
                    {hand_out_assignments, "", 8},
                    {send_classic_heartbeat, "", 7},
                    {leave_classic_group, "", 7},
                    {join_in_vain, "", 5},
                    {let_member_expire, "member-expiry", 2},
                    {commit_offsets, "", 9},
                    {fetch_all_offsets, "", 3},
                    {delete_committed_offsets, "", 5},
                    {describe_classic_groups, "describe-groups", 8},
                    {list_groups, "describe-groups", 2},
                    {delete_consuming_groups, "delete-groups", 1},
                    {restart_coordinator, "durable-groups", 1}},
          .closing = {{hand_out_assignments},
                      {fetch_all_offsets},
                      {restart_coordinator, "durable-groups"},
                      {describe_all_groups, "describe-groups"},
                      {send_classic_heartbeat, "", 2}}};
}

}  // namespace tester::walk
