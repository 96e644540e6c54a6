#include "tester/walk/moves/offsets.hpp"

#include "tester/walk/moves/coordinator.hpp"
#include "tester/walk/moves/group_administration.hpp"
#include "tester/walk/moves/group_topics.hpp"
#include "tester/walk/moves/seeding.hpp"
#include "tester/walk/theme.hpp"

namespace tester::walk {

Theme offsets_theme() {
  return {.name = "walk-offsets",
          .shows = "A few groups commit, fetch and delete offsets, while their topics are deleted and made again.",
          .needs = "commit-offsets",
          .prepare = prepare_coordinator,
          .opening = {{name_topics_alike}, {seed_topic, "", 4}},
          .moves = {{commit_offsets, "", 60},
                    {fetch_offsets, "", 40},
                    {fetch_all_offsets, "", 12},
                    {delete_committed_offsets, "", 16},
                    {find_coordinator, "", 4},
                    {create_topics_of_groups, "", 4},
                    {grow_topics_of_groups, "", 2},
                    {delete_topics_of_groups, "", 2},
                    {recreate_topic_of_groups, "", 4},
                    {list_groups, "describe-groups", 6},
                    {describe_classic_groups, "describe-groups", 2},
                    {delete_consuming_groups, "delete-groups", 6},
                    {restart_coordinator, "durable-groups", 1}},
          .closing = {{fetch_all_offsets}, {restart_coordinator, "durable-groups"}, {list_groups, "describe-groups"}}};
}

}  // namespace tester::walk
