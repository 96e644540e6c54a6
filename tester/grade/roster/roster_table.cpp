#include "tester/grade/roster/roster_table.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "protocol/saved_text.hpp"
#include "tester/errors.hpp"
#include "tester/grade/roster/spelling.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr std::size_t max_rows_to_headings = 30;
constexpr std::size_t max_roster_rows = 20'000;

// Each is run together and has no accents.
constexpr std::pair<ColumnRole, std::string_view> known_headings[] = {
    {ColumnRole::full_name,
     "name fullname student studentname displayname vollstandigername nom nomcomplet nombre nombrecompleto 姓名 氏名"},
    {ColumnRole::first_name, "firstname givenname forename first vorname prenom 名"},
    {ColumnRole::last_name, "lastname surname familyname last nachname nomdefamille apellido apellidos 姓"},
    {ColumnRole::id,
     "id sid uid userid studentid studentnumber studentno idnumber rollnumber rollno sisuserid orgdefinedid identifier "
     "rosteridentifier idnummer matrikelnummer 学号 學號 username login loginid sisloginid netid anmeldename "
     "email emailaddress mail emailadresse courriel adressedecourriel correo direcciondecorreo 邮箱"},
    {ColumnRole::github_login, "github githubusername githublogin"},
    {ColumnRole::submission, "submission"},
    {ColumnRole::repository, "studentrepositoryname"},
    {ColumnRole::submission_number, "submissionid"},
};

std::string heading_key(std::string_view heading) { return without_accents(run_together(heading)); }

ColumnRole role_of_heading(std::string_view heading) {
  const std::string key = " " + heading_key(heading) + " ";
  for (const auto& [role, keys] : known_headings) {
    if (fmt::format(" {} ", keys).find(key) != std::string::npos) return role;
  }
  return ColumnRole::none;
}

// The decoded text is not used, since the cells go back into the gradebook exactly as they came.
void require_utf8_roster(std::string_view text, const std::string& file) {
  try {
    protocol::decode_text(text);
  } catch (const protocol::NotText& error) {
    throw RigError(fmt::format(
        "{}:{}: this is not text in UTF-8. Open it in a spreadsheet, and save it as \"CSV UTF-8\".", file, error.line));
  }
}

struct HeadingsPlace {
  char separator = ',';
  std::size_t row = 0;
  std::ptrdiff_t known = 0;
};

// The row and the separator that give the most known headings. So a title above them is passed over, as is Excel's
// line "sep=;", which has nothing to add.
HeadingsPlace find_headings(std::string_view text) {
  const auto is_known = [](const std::string& cell) { return role_of_heading(cell) != ColumnRole::none; };
  HeadingsPlace best;
  std::size_t best_width = 0;
  for (const char separator : {',', ';', '\t', '|'}) {
    const std::vector<CsvRow> rows = csv_rows(text, separator, max_rows_to_headings);
    for (std::size_t row = 0; row < rows.size(); ++row) {
      const std::ptrdiff_t known = std::ranges::count_if(rows[row].cells, is_known);
      const std::size_t width = rows[row].cells.size();
      // Of equal rows the first wins, and of equal separators the one that parts that row most.
      if (known < best.known || (known == best.known && (row != best.row || width <= best_width))) continue;
      best = {separator, row, known};
      best_width = width;
    }
  }
  return best;
}

// A cell that has slipped into the next column could give one student another's id.
void require_whole_row(const CsvRow& row, std::size_t width, const std::string& file) {
  if (row.has_open_quote)
    throw RigError(fmt::format("{}:{}: a cell that starts with a quotation mark must end with one", file, row.line));
  for (std::size_t column = width; column < row.cells.size(); ++column) {
    if (row.cells[column].empty()) continue;
    throw RigError(fmt::format("{}:{}: this row has {} under {}. Put quotation marks around a cell with a separator.",
                               file, row.line, counted(row.cells.size(), "cell"), counted(width, "heading")));
  }
}

}  // namespace

std::optional<std::size_t> RosterTable::column(std::string_view heading) const {
  const auto found = std::ranges::find(headings, heading_key(heading), heading_key);
  return found == headings.end() ? std::nullopt : std::optional<std::size_t>(found - headings.begin());
}

RosterTable roster_table(std::string_view text, const std::string& file) {
  require_utf8_roster(text, file);
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  const HeadingsPlace place = find_headings(text);
  if (place.known == 0) {
    throw RigError(fmt::format(
        "{} has no row of headings that brokerlab knows. Head a column with name, id, username or email.", file));
  }
  std::vector<CsvRow> rows = csv_rows(text, place.separator, max_roster_rows + 1);
  if (rows.size() > max_roster_rows) throw RigError(fmt::format("{} has over {} rows", file, max_roster_rows));
  RosterTable table{.separator = place.separator, .headings = rows[place.row].cells};
  std::ranges::transform(table.headings, std::back_inserter(table.roles), role_of_heading);
  for (std::size_t index = place.row; index < rows.size(); ++index) {
    require_whole_row(rows[index], table.headings.size(), file);
    rows[index].cells.resize(table.headings.size());
    // Where two exports were pasted together, the headings come again.
    if (rows[index].cells != table.headings) table.rows.push_back(std::move(rows[index]));
  }
  return table;
}

}  // namespace tester
