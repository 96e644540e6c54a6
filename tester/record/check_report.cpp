#include "tester/record/check_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tester/text.hpp"

namespace tester {
namespace {

// Fewer are clearer when they are listed again.
constexpr std::size_t least_rows_to_refer = 4;

// "first-case (steps 1, 3), second-case (step 2)". Step 0 stands for a whole case.
std::string places_text(const std::map<std::string, std::set<std::size_t>>& steps) {
  std::vector<std::string> places;
  for (const auto& [name, numbers] : steps) {
    places.push_back(name.empty() ? "every case" : name);
    if (!numbers.contains(0))
      places.back() += fmt::format(" (step{} {})", numbers.size() == 1 ? "" : "s", fmt::join(numbers, ", "));
  }
  return fmt::format("{}", fmt::join(places, ", "));
}

std::string prose_cell(const std::string& text) {
  std::string cell;
  for (const char c : spelt_on_one_line(text)) {
    if (std::string_view("\\`*_[]<>|&$~").find(c) != std::string_view::npos) cell += '\\';
    cell += c;
  }
  return cell;
}

std::string code_cell(const std::string& text) {
  if (text.empty() || text.find_first_of("`|") != std::string::npos) return prose_cell(text);
  return fmt::format("`{}`", spelt_on_one_line(text));
}

}  // namespace

std::vector<CheckReport::Row> CheckReport::rows_of(const StageCheck& stage) {
  std::vector<Row> rows;
  const auto add_row = [&](Row added, const std::string& case_name, std::size_t step) {
    const auto finding = [](const Row& row) {
      const Difference& each = row.difference;
      return std::tie(row.remark, each.subject, each.field, each.before, each.now, each.fails);
    };
    const auto same = std::ranges::find_if(rows, [&](const Row& row) { return finding(row) == finding(added); });
    Row& row = same == rows.end() ? rows.emplace_back(std::move(added)) : *same;
    row.steps[case_name].insert(step);
  };
  for (const auto& [name, obstacle] : stage.left_out)
    add_row({.stage = stage.slug, .remark = obstacle.reason, .is_recorded = false}, name, 0);
  for (const Difference& each : stage.differences)
    add_row({.stage = stage.slug, .difference = each}, each.case_name, each.step);
  return rows;
}

// Most stages ask for ApiVersions, and the same long list for each would bury the rest. What fails is always listed.
void CheckReport::refer_to_earlier_stages(std::vector<Row>& rows) {
  std::map<std::string, std::set<std::string>> findings;
  for (const Row& row : rows) {
    const Difference& each = row.difference;
    if (row.is_recorded) findings[each.subject].insert(fmt::format("{} {} {}", each.field, each.before, each.now));
  }
  for (const auto& of_subject : findings) {
    const std::string& subject = of_subject.first;
    const auto [first, is_new] =
        first_stage_with_.emplace(fmt::format("{} {}", subject, fmt::join(of_subject.second, "\n")), rows[0].stage);
    const auto is_repeated = [&](const Row& row) {
      return row.remark.empty() && row.difference.subject == subject && !row.difference.fails;
    };
    const std::size_t count = std::ranges::count_if(rows, is_repeated);
    if (is_new || count < least_rows_to_refer) continue;
    Row reference{.stage = rows[0].stage,
                  .difference = {.subject = subject},
                  .remark = fmt::format("{} fields, as in {}", count, first->second)};
    for (const Row& row : rows) {
      if (!is_repeated(row)) continue;
      for (const auto& [name, steps] : row.steps) reference.steps[name].insert(steps.begin(), steps.end());
    }
    std::erase_if(rows, is_repeated);
    rows.push_back(std::move(reference));
  }
}

std::string CheckReport::line_of(const Row& row) {
  if (!row.is_recorded) return "not recorded: " + row.remark;
  const Difference& each = row.difference;
  const std::string what =
      row.remark.empty() ? fmt::format("{} was {}, and is {}", each.field, each.before, each.now) : row.remark;
  return fmt::format("{:<8} {}{}{}", each.fails ? "fails" : "allowed", each.subject, each.subject.empty() ? "" : ": ",
                     what);
}

std::string CheckReport::add(const StageCheck& stage) {
  ++stages_;
  const bool passes = stage.left_out.empty() && std::ranges::none_of(stage.differences, &Difference::fails);
  if (passes) ++(stage.is_same() ? same_ : allowed_);
  std::string text;
  std::vector<Row> rows = rows_of(stage);
  refer_to_earlier_stages(rows);
  std::string places;
  for (const Row& row : rows) {
    if (const std::string here = places_text(row.steps); std::exchange(places, here) != here)
      text += fmt::format("  {}\n", here);
    text += fmt::format("    {}\n", spelt_on_one_line(line_of(row)));
  }
  for (const auto& [name, obstacle] : stage.left_out) {
    if (!obstacle.detail.empty() && explained_.insert(obstacle.reason).second)
      text += fmt::format("  {}\n", printable(obstacle.detail));
  }
  rows_.insert(rows_.end(), rows.begin(), rows.end());
  return text;
}

std::string CheckReport::summary() const {
  return fmt::format("Kafka {} on {}: {} the same, {} different where the rules allow it, {} failing or not recorded.",
                     kafka_, counted(stages_, "stage"), same_, allowed_, stages_ - same_ - allowed_);
}

std::string CheckReport::markdown() const {
  std::string text = fmt::format(
      "{}\n\n| Stage | Cases | Reply | Field | The fixture | Kafka {} | Verdict |\n|---|---|---|---|---|---|---|\n",
      summary(), kafka_);
  for (const Row& row : rows_) {
    const Difference& each = row.difference;
    const char* verdict = !row.is_recorded ? "**not recorded**" : each.fails ? "**fails**" : "allowed";
    text += fmt::format("| {} | {} | {} | {} | {} | {} | {} |\n", code_cell(row.stage), places_text(row.steps),
                        each.subject, row.remark.empty() ? code_cell(each.field) : prose_cell(row.remark),
                        code_cell(each.before), code_cell(each.now), verdict);
  }
  return text;
}

}  // namespace tester
