// field-sweep: each field must be caught by some case, or be listed in unjudged-fields.yml. docs/trust.md has the
// method.
#include <fmt/format.h>
#include <fnmatch.h>

#include "tester/course/yaml.hpp"
#include "tester/mapping.hpp"
#include "tests/faulty/sweep/sweep.hpp"
#include "tests/support/paths.hpp"

namespace faulty {
namespace {

bool matches(const std::string& glob, const std::string& name) { return fnmatch(glob.c_str(), name.c_str(), 0) == 0; }

// A pattern covers a field, and all the members of that field.
bool covers(const std::string& pattern, const Field& field) {
  return matches(pattern, field.name()) || matches(pattern + ".*", field.name());
}

std::vector<std::string> listed_patterns(const std::string& section) {
  const std::string file = (support::checkout() / "tests/faulty/sweep/unjudged-fields.yml").string();
  const Json sections = tester::parse_yaml(tester::read_file(file), file);
  std::vector<std::string> patterns;
  for (const Json& definition : tester::Mapping(sections, file, {"replies", "requests"}).list(section)) {
    const tester::Mapping entry(definition, file, {"fields", "reason", "gap"});
    if (entry.has("reason") == entry.has("gap")) entry.refuse("an entry needs one of reason and gap");
    std::ranges::copy(entry.texts("fields"), std::back_inserter(patterns));
  }
  return patterns;
}

int sweep(const std::string& section, const std::vector<std::string>& only) {
  const Direction direction = section == "requests" ? Direction::requests : Direction::replies;
  const tester::Course course{tester::CourseFiles(support::checkout())};
  const Recordings recordings(course);
  const std::vector<std::string> patterns = listed_patterns(section);
  std::set<std::string> needless(patterns.begin(), patterns.end());
  std::map<std::string, int> counts;
  for (const Field& field : fields_of(recordings, direction)) {
    if (!only.empty() && std::ranges::none_of(only, [&](const auto& glob) { return matches(glob, field.name()); }))
      continue;
    const auto listed = std::ranges::find_if(patterns, [&](const auto& pattern) { return covers(pattern, field); });
    // To show that a request field is not caught takes a run of every case that sends it.
    const Finding finding = direction == Direction::replies ? sweep_reply_field(recordings, field)
                            : listed == patterns.end()      ? sweep_request_field(recordings, field)
                                                            : Finding{false, "not tried"};
    const char* verdict = finding.is_caught ? "caught" : listed == patterns.end() ? "MISSED" : "listed";
    if (!finding.is_caught && listed != patterns.end()) needless.erase(*listed);
    ++counts[verdict];
    fmt::print("{}  {}: {}\n", verdict, field.name(), finding.detail);
    std::fflush(stdout);
  }
  if (!only.empty()) needless.clear();
  for (const std::string& pattern : needless) fmt::print("NEEDLESS  {}: listed, but no such field escapes\n", pattern);
  fmt::print("fields: {} caught, {} listed, {} missed\n", counts["caught"], counts["listed"], counts["MISSED"]);
  return counts["caught"] + counts["listed"] > 0 && counts["MISSED"] == 0 && needless.empty() ? 0 : 1;
}

}  // namespace
}  // namespace faulty

int main(int count, char** words) {
  const std::string section = count > 1 ? words[1] : "";
  if (section != "requests" && section != "replies") {
    fmt::print(stderr, "Usage: field-sweep requests|replies [GLOB]...   as in: field-sweep requests 'Fetch.*'\n");
    return 2;
  }
  try {
    return faulty::sweep(section, {words + 2, words + count});
  } catch (const std::exception& error) {
    fmt::print(stderr, "field-sweep: {}\n", error.what());
    return 2;
  }
}
