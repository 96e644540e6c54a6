// The directory of a grading run: how it is begun, resumed, and merged with those of other shards.
#pragma once

#include "tester/grade/submission.hpp"

namespace tester {

struct Shard {
  std::int64_t index = 1;  // from 1 to count
  std::int64_t count = 1;

  // From "2/4". Throws RigError.
  static Shard parse(const std::string& text);

  // Submissions are dealt out in turn, in the order of their names.
  bool is_dealt(std::size_t position) const { return static_cast<std::int64_t>(position) % count == index - 1; }
};

// The directory remembers its seed, points and shard, so that an interrupted run goes on as it began. Gives the seed.
// `whole_class` is of every shard, sorted by name. Throws RigError if the directory holds other files and no
// run, or if a submission lies where the reports go.
Seed start_or_resume(const Grading& grading, Shard shard, const std::vector<Submission>& whole_class,
                     std::optional<Seed> asked_seed, const CourseFiles& course);

// The names that the directory has a grade for, but that are not among these.
std::vector<std::string> graded_besides(const fs::path& output, const std::vector<Submission>& submissions);

// Copies the shards' submissions into `output`. Throws RigError if a shard is missing, unfinished or dealt from
// another class, since some students would silently have no grade.
void merge_shards(const std::vector<fs::path>& shards, const fs::path& output, const CourseFiles& course);

}  // namespace tester
