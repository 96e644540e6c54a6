#include "tester/walk/moves/classic_members.hpp"
#include "tester/walk/moves/consumer_refusals.hpp"
#include "tester/walk/moves/consumers.hpp"
#include "tester/walk/moves/coordinator.hpp"
#include "tester/walk/moves/group_administration.hpp"
#include "tester/walk/moves/group_topics.hpp"
#include "tester/walk/moves/offsets.hpp"
#include "tester/walk/moves/seeding.hpp"
#include "tester/walk/theme.hpp"

namespace tester::walk {

Theme consumer_groups_theme() {
  return {.name = "walk-consumer-groups",
          .shows = "Members of a few consumer groups come, go and change their topics, and hand partitions over.",
          .needs = "consumer-reconcile",
          .prepare = prepare_for_consumers,
          .opening = {{seed_topic, "", 5}},
          .moves = {{join_consumer_group, "", 14},
                    {send_consumer_heartbeat, "", 28},
                    {change_subscription, "", 16},
                    {leave_consumer_group, "", 8},
                    {heartbeat_in_vain, "", 10},
                    {commit_offsets, "", 14},
                    {fetch_offsets, "", 4},
                    {delete_committed_offsets, "", 4},
                    {change_regex, "consumer-protocol", 8},
                    {change_assignor, "consumer-protocol", 3},
                    {create_topics_of_groups, "consumer-protocol", 1},
                    {create_topics_under_regex, "consumer-protocol", 8},
                    {grow_topics_of_groups, "consumer-protocol", 2},
                    {delete_topics_of_groups, "consumer-protocol", 2},
                    {recreate_topic_of_groups, "consumer-protocol", 1},
                    {visit_as_classic_member, "consumer-protocol", 2},
                    {describe_consumer_groups, "describe-groups", 10},
                    {list_groups, "describe-groups", 2},
                    {delete_consuming_groups, "delete-groups", 2},
                    {restart_coordinator, "durable-groups", 1}},
          .closing = {{fetch_all_offsets},
                      {restart_coordinator, "durable-groups"},
                      {describe_all_groups, "describe-groups"},
                      {send_consumer_heartbeat, "", 3}}};
}

}  // namespace tester::walk
