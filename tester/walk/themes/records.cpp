#include "tester/walk/moves/fetch.hpp"
#include "tester/walk/moves/lookups.hpp"
#include "tester/walk/moves/produce.hpp"
#include "tester/walk/moves/seeding.hpp"
#include "tester/walk/moves/waiting.hpp"
#include "tester/walk/theme.hpp"

namespace tester::walk {

Theme records_theme() {
  return {.name = "walk-records",
          .shows = "Appends and reads on a few partitions, while some fetches wait.",
          .needs = "produce-append",
          .opening = {{name_topics_alike}, {seed_topic, "", 4}},
          .moves = {{produce, "", 10},
                    {produce_unacknowledged, "produce-acks", 2},
                    {read_disk, "", 1},
                    {fetch, "fetch-partitions", 6},
                    {fetch_within_budget, "fetch-limits", 2},
                    {leave_fetch_waiting, "fetch-long-poll", 2},
                    {listen_to_waiting_fetch, "fetch-long-poll", 1},
                    {abandon_waiting_fetch, "fetch-long-poll", 1},
                    {let_fetch_time_out, "fetch-long-poll", 1},
                    {list_offsets, "list-offsets", 4}},
          .closing = {{fetch_everything, "fetch-partitions"}, {read_disk, "", 2}}};
}

}  // namespace tester::walk
