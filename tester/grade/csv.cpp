#include "tester/grade/csv.hpp"

#include <algorithm>

#include "tester/text.hpp"

namespace tester {
namespace {

class CsvReader {
 public:
  CsvReader(std::string_view text, char separator) : rest_(text), separator_(separator) {}

  bool at_end() const { return rest_.empty(); }

  CsvRow row() {
    CsvRow row{.line = line_};
    do {
      skip_spaces();
      row.cells.push_back(trim(take('"') ? quoted_cell(row) : bare_cell()));
    } while (take(separator_));
    take_line_end();
    return row;
  }

 private:
  static std::string trim(std::string cell) {
    cell = replaced(std::move(cell), "\u00a0", " ");
    cell.erase(cell.find_last_not_of(" \t\n") + 1);
    return cell.erase(0, cell.find_first_not_of(" \t\n"));
  }

  bool take(char wanted) {
    if (!rest_.starts_with(wanted)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  void skip_spaces() { rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size())); }

  bool take_line_end() {
    const bool had_return = take('\r');
    if (!take('\n') && !had_return) return false;
    ++line_;
    return true;
  }

  std::string bare_cell() {
    std::string cell(rest_.substr(0, rest_.find_first_of(std::string{separator_, '\r', '\n'})));
    rest_.remove_prefix(cell.size());
    return cell;
  }

  std::string quoted_cell(CsvRow& row) {
    std::string cell;
    while (!at_end()) {
      if (take_line_end()) {
        cell += '\n';
      } else if (!take('"')) {
        cell += rest_.front();
        rest_.remove_prefix(1);
      } else if (take('"')) {
        cell += '"';
      } else {
        row.has_open_quote |= !trim(bare_cell()).empty();
        return cell;
      }
    }
    row.has_open_quote = true;
    return cell;
  }

  std::string_view rest_;
  char separator_;
  std::size_t line_ = 1;
};

std::string csv_cell(std::string_view text, char separator) {
  std::string cell = printable(text);
  if (cell.find_first_of("=+-@\t") == 0 && cell != "-") cell.insert(0, "'");
  const bool is_plain = cell.find_first_of(std::string{separator, ';', '"', '\n', '\t'}) == std::string::npos;
  return is_plain ? cell : "\"" + replaced(cell, "\"", "\"\"") + "\"";
}

}  // namespace

std::vector<CsvRow> csv_rows(std::string_view text, char separator, std::size_t max_rows) {
  std::vector<CsvRow> rows;
  for (CsvReader reader(text, separator); !reader.at_end() && rows.size() < max_rows;) {
    CsvRow row = reader.row();
    if (std::ranges::any_of(row.cells, [](const std::string& cell) { return !cell.empty(); }) || row.has_open_quote)
      rows.push_back(std::move(row));
  }
  return rows;
}

std::string csv_line(const std::vector<std::string>& cells, char separator) {
  std::string line;
  for (const std::string& cell : cells) {
    if (&cell != &cells.front()) line += separator;
    line += csv_cell(cell, separator);
  }
  return line + "\r\n";
}

}  // namespace tester
