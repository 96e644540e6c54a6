// The directory of a grading run: how it is begun, resumed, and merged with those of other shards.
#pragma once

#include "tester/grade/grading.hpp"
#include "tester/grade/intake/handed_in.hpp"

namespace tester {

struct Shard {
  std::int64_t index = 1;  // from 1 to count
  std::int64_t count = 1;

  // From "2/4". Throws RigError.
  static Shard parse(const std::string& text);

  // Submissions are dealt out in turn, in the order of their names.
  bool is_dealt(std::size_t position) const { return static_cast<std::int64_t>(position) % count == index - 1; }
};

// The directory remembers its seed and shard, so that an interrupted run goes on as it began. Gives the seed.
// `whole_class` is of every shard, sorted by name. Throws RigError if the directory holds other files and no
// run, or if a submission lies where the reports go.
Seed start_or_resume(const Grading& grading, Shard shard, const std::vector<Submission>& whole_class,
                     std::optional<Seed> asked_seed);

// For a run without --course, which would silently grade without the teacher's cases. Throws RigError.
void require_no_course_before(const fs::path& output);

// Until the next run has ended, the directory cannot be merged, although it has a table.
void mark_as_unfinished(const fs::path& output);

// The names that all shards were given. Empty unless the output is a shard's.
std::vector<std::string> names_in_all_shards(const fs::path& output);

// The names that the directory has a grade for, but that are not among these.
std::vector<std::string> graded_besides(const fs::path& output, const std::vector<Submission>& submissions);

// Copies the shards' submissions into `output`, and names them. Throws RigError if a shard is missing, unfinished or
// dealt from another class, since some students would silently have no grade.
std::vector<Submission> merge_shards(const std::vector<fs::path>& shards, const fs::path& output,
                                     const CourseFiles& course);

}  // namespace tester
