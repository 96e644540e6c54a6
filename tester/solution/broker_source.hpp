// The reference broker's source, with the stages of every file and line. Any stage's export can be read from it.
#pragma once

#include <map>

#include "tester/course/course.hpp"
#include "tester/solution/source_line.hpp"

namespace tester {

struct SourceFile {
  StageSpan stages;
  std::vector<SourceLine> lines;
};

// By path.
using BrokerSource = std::map<std::string, SourceFile>;

// The files that the stages' lists bring in. An include of another file has that file's stages.
// Throws RigError for a mistake in a list, a guard or a tag.
BrokerSource read_broker_source(const Course& course);

// Each file's text, by path, as it is after the stage at this position.
std::map<std::string, std::string> exported_files(const BrokerSource& source, std::size_t position);

inline bool is_schema(std::string_view path) { return path.starts_with("protocol/schemas/"); }

}  // namespace tester
