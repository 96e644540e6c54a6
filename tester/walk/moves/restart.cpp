#include "tester/walk/moves/restart.hpp"

#include "tester/walk/moves/recovery.hpp"

namespace tester::walk {

void restart_broker(Walk& walk, Chooser& choose) {
  if (!walk.may_restart) return;
  for (Chooser& each : choose.some(2)) {
    const bool is_kill = each.one_in(2) && walk.teaches("crash-recovery") && may_kill(walk);
    walk.script.add({{"restart", is_kill ? "kill" : "clean"}});
    note_restarted(walk, is_kill);
  }
}

void keep_restarts_possible(Walk& walk, Chooser& /*choose*/) { walk.needs_restarts = true; }

void note_restarted(Walk& walk, bool was_killed) {
  reopen_logs(walk, was_killed);
  for (FetchSession& session : walk.fetch_sessions) session.is_open = false;
  walk.waiting_fetches.clear();
  walk.are_configs_in_flight = false;
}

}  // namespace tester::walk
