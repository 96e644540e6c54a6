// Finds the table in a roster's file, and what its headings mean.
#pragma once

#include <optional>

#include "tester/grade/csv.hpp"

namespace tester {

enum class ColumnRole {
  none,
  full_name,
  first_name,
  last_name,
  id,  // a number, a login or an email address
  github_login,
  submission,         // the teacher's word on which submission is this student's
  repository,         // GitHub Classroom's
  submission_number,  // Gradescope's
};

struct RosterTable {
  char separator = ',';
  std::vector<std::string> headings;
  std::vector<ColumnRole> roles;  // one a heading
  std::vector<CsvRow> rows;       // those below the headings, each with a cell a heading

  // However its capitals, spaces and punctuation are written.
  std::optional<std::size_t> column(std::string_view heading) const;
};

// `file` is for messages. Throws RigError if the text is not UTF-8, has no known heading, or has a broken row.
RosterTable roster_table(std::string_view text, const std::string& file);

}  // namespace tester
