// The options of `brokerlab grade`, and the run that they describe.
#pragma once

#include "tester/grade/grading.hpp"
#include "tester/grade/intake/handed_in.hpp"

namespace tester {

struct GradeArguments {
  std::vector<std::string> inputs, classes, exposed;
  std::optional<std::string> points, roster, roster_column, course;
  std::string output = "grades", shard = "1/1", log_directory = usual_log_directory;
  bool merge = false, no_isolate = false, as_nobody = false, show_hidden = false, fetch_again = false;
  std::optional<std::int64_t> jobs, seed, time_limit, memory_limit, process_limit, disk_limit, reply_timeout,
      start_timeout, port;
};

// Each of these throws RigError for what cannot be honoured.
fs::path output_of(const GradeArguments& arguments);
Points points_of(const Course& course, const GradeArguments& arguments);
HandedIn handed_in(const GradeArguments& arguments);
std::vector<fs::path> shards_of(const GradeArguments& arguments);

// All but the seed.
Grading grading_from(const Course& course, const GradeArguments& arguments, const std::vector<Submission>& whole_class);

}  // namespace tester
