// The directory of a grading run: how it is begun, resumed, and merged with those of other shards.
#pragma once

#include "tester/grade/submission.hpp"

namespace tester {

struct Shard {
  std::int64_t index = 1;  // from 1 to count
  std::int64_t count = 1;

  // From "2/4". Throws RigError.
  static Shard parse(const std::string& text);
};

// The directory remembers its seed, points and shard, so that an interrupted run goes on as it began. Gives the seed.
// Throws RigError if the directory holds anything else.
Seed start_or_resume(const Grading& grading, Shard shard, std::optional<Seed> asked_seed);

// Copies the shards' submissions into `output`. Throws RigError if a shard is missing or unfinished, since its
// students would silently have no grade.
void merge_shards(const std::vector<fs::path>& shards, const fs::path& output);

}  // namespace tester
