// Moves with a ShareFetch that waits, and the appends that can wake it.
#pragma once

#include "tester/walk/walk.hpp"

namespace tester::walk::share {

// No other fetch of its group waits on its partitions, since it would be open which of them is served.
void leave_share_fetch_waiting(Walk& walk, Chooser& choose);

void produce_jobs(Walk& walk, Chooser& choose);

// An entry of `batches`. Some are large if a group has a small window, so that it fills.
Json draw_jobs(const Walk& walk, Chooser& choose);

// Call it after an append or an acknowledgement.
void await_woken_share_fetches(Walk& walk);

}  // namespace tester::walk::share
