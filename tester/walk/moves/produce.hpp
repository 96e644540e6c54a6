// Moves that append.
#pragma once

#include "tester/walk/walk.hpp"

namespace tester::walk {

void produce(Walk& walk, Chooser& choose);

// Batches of every kind: some are compressed, some damaged, and some not what their topic allows.
void produce_odd_batches(Walk& walk, Chooser& choose);

void produce_idempotently(Walk& walk, Chooser& choose);

// Each producer sends its last batch to each partition again.
void repeat_last_batches(Walk& walk, Chooser& choose);

// With Acks 0, which has no reply, and closes the connection if a partition fails.
void produce_unacknowledged(Walk& walk, Chooser& choose);

// Each compares log files, and the indexes too where they have one right content.
void read_disk(Walk& walk, Chooser& choose);
void read_all_disks(Walk& walk, Chooser& choose);

}  // namespace tester::walk
