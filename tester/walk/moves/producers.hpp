// Idempotent producers: their ids, their sequences, and what a log should know of them.
#pragma once

#include "tester/walk/moves/fate.hpp"

namespace tester::walk {

void init_producer_id(Walk& walk, Chooser& choose);

// Gives the batch one of a few producers. Mostly it is the next in line, and otherwise a repeat, or just beside either.
void draw_sequence(Chooser& choose, const Log& log, Json& spec);

// By its producer's epoch and sequences alone.
Fate fate_by_sequence(const Log& log, const StoredBatch& batch);

// Gives the batch the sequences of the last that this log's n-th latest producer has stored. False if there is none.
bool repeat_last_batch(const Log& log, std::size_t nth, Json& spec);

}  // namespace tester::walk
