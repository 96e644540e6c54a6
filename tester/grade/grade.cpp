#include "tester/grade/grade.hpp"

#include <fmt/format.h>

#include "tester/grade/stage_reports.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

// Most are empty for most grades.
void set_unless_empty(Json& object, const char* key, const Json& value) {
  const bool is_empty = value.is_string() ? plain_text(value).empty() : value.empty() || value == false;
  if (!is_empty) object[key] = value;
}

void add_verdict(Json& stage, const Verdict& verdict) {
  stage["status"] = verdict.status;
  if (verdict.status != "passed") stage["passed"] = verdict.passed_cases;
  set_unless_empty(stage, "undecided", verdict.has_undecided_case);
  set_unless_empty(stage, "own_files", verdict.own_files);
}

Json scored_stage(const StagePoints& stage, const Verdict* verdict) {
  Json entry{{"status", "skipped"}, {"points", nullptr}, {"possible", stage.points}};
  set_unless_empty(entry, "credits", stage.credits_checksum());
  if (verdict == nullptr) return entry;
  add_verdict(entry, *verdict);
  entry["points"] = verdict->status == "passed" ? stage.points : stage.credit_for(verdict->passed_cases);
  return entry;
}

}  // namespace

std::set<fs::path> graded_folders(const fs::path& output) {
  std::set<fs::path> folders;
  std::error_code none_yet;
  for (const auto& entry : fs::directory_iterator(output / "submissions", none_yet)) {
    if (fs::exists(entry.path() / grade_file)) folders.insert(entry.path());
  }
  return folders;
}

Verdict Verdict::of(const Json& stage) {
  Verdict verdict{.status = stage["status"]};
  for (const Json& each : stage["cases"]) {
    if (each["status"] == "passed") verdict.passed_cases.push_back(each["name"]);
    verdict.has_undecided_case = verdict.has_undecided_case || each.value("undecided", false);
  }
  return verdict;
}

const Verdict* Grade::verdict_on(const StagePoints& stage) const {
  const auto found = verdicts.find(stage.slug);
  if (found == verdicts.end() || found->second.own_files != stage.own_files) return nullptr;
  const bool is_lost_anyway = found->second.status == "failed" && stage.credits.empty();
  return found->second.has_undecided_case && !is_lost_anyway ? nullptr : &found->second;
}

Json Grade::scored(const Points& points, const std::string& cause) const {
  double earned = 0;
  double possible = 0;
  std::vector<std::string> open;
  Json stages = Json::object();
  for (const StagePoints& stage : points) {
    const Json& entry = stages[stage.slug] = scored_stage(stage, verdict_on(stage));
    if (entry["points"].is_null()) open.push_back(stage.slug);
    earned += entry["points"].is_null() ? 0 : entry["points"].get<double>();
    possible += stage.points;
  }
  Json uncounted = Json::object();
  for (const auto& [slug, verdict] : verdicts) {
    if (!stages.contains(slug)) add_verdict(uncounted[slug], verdict);
  }
  std::string why = open.empty() ? cause : obstacle;
  if (!open.empty() && why.empty()) {
    why = fmt::format("It has yet to be graded on {}{}.", open[0],
                      open.size() > 1 ? " and " + counted(open.size() - 1, "other stage") : "");
  }
  Json stored{{"format", 1},
              {"name", printable(name)},
              {"directory", printable(origin)},
              {"fingerprint", fingerprint},
              {"seed", seed},
              {"points", open.empty() ? Json(earned) : Json()},
              {"possible", possible},
              {"note", printable(remarks + (remarks.empty() || why.empty() ? "" : " ") + why)},
              {"remarks", printable(remarks)},
              {"stages", stages}};
  set_unless_empty(stored, "obstacle", printable(obstacle));
  set_unless_empty(stored, "student", student);
  set_unless_empty(stored, "source", source);
  set_unless_empty(stored, "uncounted", uncounted);
  return stored;
}

Json stored_grade(const fs::path& folder) {
  if (!fs::exists(folder / grade_file)) return {};
  const Json stored = parse_json(read_file(folder / grade_file));
  return stored.is_object() && stored.value("format", Json()) == 1 && stored.contains("stages") ? stored : Json();
}

Grade grade_from(const Json& stored, const fs::path& folder) {
  // The first release kept a broken limit in the note alone, and the cases that passed in the report alone.
  const std::string note = stored.value("note", "");
  const StageReports reports = stored.contains("remarks") ? StageReports() : read_stage_reports(folder);
  Grade grade{.name = folder.filename(),
              .origin = stored.value("directory", ""),
              .fingerprint = stored.value("fingerprint", ""),
              .seed = stored.value("seed", Seed{}),
              .student = stored.value("student", ""),
              .source = stored.value("source", Json()),
              .remarks = stored.value("remarks", note.starts_with("It ") ? note : ""),
              .obstacle = stored.value("obstacle", "")};
  Json stages = stored.value("uncounted", Json::object());
  stages.update(stored["stages"]);
  for (const auto& item : stages.items()) {
    const Json& stage = item.value();
    if (stage.contains("points") && stage["points"].is_null()) continue;
    grade.verdicts[item.key()] = reports.contains(item.key())
                                     ? Verdict::of(reports.at(item.key()).entry)
                                     : Verdict{stage.at("status"), stage.value("passed", std::vector<std::string>{}),
                                               stage.value("undecided", false), stage.value("own_files", "")};
  }
  return grade;
}

bool is_scored_alike(const Json& one, const Json& other) {
  const auto scoring_of = [](const Json& stored) {
    Json scoring = Json::array();
    for (const auto& item : stored["stages"].items()) {
      const Json& stage = item.value();
      scoring.push_back({item.key(), stage.at("possible"), stage.value("credits", ""), stage.value("own_files", ""),
                         stage.at("points").is_null()});
    }
    return scoring;
  };
  return scoring_of(one) == scoring_of(other);
}

std::string points_out_of(const Json& scored) {
  if (scored["points"].is_null()) return "no grade";
  return fmt::format("{:.10g} of {:.10g} points", scored["points"].get<double>(), scored["possible"].get<double>());
}

std::string summary_of(const Json& stored) {
  const std::string note = plain_text(stored["note"]);
  return printable(
      fmt::format("{}: {}.{}", plain_text(stored["name"]), points_out_of(stored), note.empty() ? "" : " " + note));
}

}  // namespace tester
