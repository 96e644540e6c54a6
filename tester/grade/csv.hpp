// Tables as spreadsheets read and write them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tester {

struct CsvRow {
  std::size_t line = 0;            // where it starts, from 1
  std::vector<std::string> cells;  // without the spaces around them
  bool has_open_quote = false;     // a quoted cell does not end where a cell may
};

// Lines may end in CR, LF or both, and a quoted cell may hold any of these. Rows with nothing in them are left out.
std::vector<CsvRow> csv_rows(std::string_view text, char separator, std::size_t max_rows);

// With its line ending. A spreadsheet would run text that starts like a formula, so such text gets a ' before it.
std::string csv_line(const std::vector<std::string>& cells, char separator = ',');

}  // namespace tester
