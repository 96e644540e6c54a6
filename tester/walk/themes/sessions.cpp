#include "tester/walk/moves/sessions.hpp"

#include "tester/walk/moves/administration.hpp"
#include "tester/walk/moves/fetch.hpp"
#include "tester/walk/moves/produce.hpp"
#include "tester/walk/moves/restart.hpp"
#include "tester/walk/moves/seeding.hpp"
#include "tester/walk/moves/waiting.hpp"
#include "tester/walk/theme.hpp"

namespace tester::walk {

Theme sessions_theme() {
  return {.name = "walk-sessions",
          .shows = "Three fetch sessions follow a few partitions, while those grow, go and come back.",
          .needs = "session-incremental",
          .opening = {{name_topics_alike}, {seed_topic, "", 4}},
          .moves = {{open_session, "", 16},
                    {fetch_in_session, "", 60},
                    {wait_in_session, "", 4},
                    {misuse_session, "", 6},
                    {close_session, "", 2},
                    {produce, "", 24},
                    {fetch, "", 2},
                    {listen_to_waiting_fetch, "", 1},
                    {create_topics, "", 2},
                    {add_partitions, "", 2},
                    {delete_topics, "", 1},
                    {recreate_topic, "", 1},
                    {restart_broker, "restart", 1}},
          .closing = {{fetch_in_session, "", 4}}};
}

}  // namespace tester::walk
