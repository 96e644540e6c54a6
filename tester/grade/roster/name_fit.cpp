#include "tester/grade/roster/name_fit.hpp"

#include <algorithm>

#include "tester/grade/roster/spelling.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

// After a word, a shorter number is more likely a team's or an attempt's than a student's.
constexpr std::size_t min_id_digits = 5;

// A name of more words is not tried in every order.
constexpr std::size_t max_name_words = 12;

struct NameAndNumber {
  std::string name;
  std::string number;
};

// "Ada Lovelace_123456_assignsubmission_file"
std::optional<NameAndNumber> moodle_parts(const std::string& submission) {
  const std::size_t end = submission.find("_assignsubmission_");
  if (end == std::string::npos || end == 0) return std::nullopt;
  const std::size_t start = submission.rfind('_', end - 1);
  if (start == std::string::npos) return std::nullopt;
  return NameAndNumber{submission.substr(0, start), submission.substr(start + 1, end - start - 1)};
}

// "lovelaceada_1001" or "lovelaceada_LATE_1001". The file's own number and name may follow.
std::optional<NameAndNumber> canvas_parts(const std::string& submission) {
  std::vector<std::string> parts = split(submission, '_');
  if (parts.size() > 2 && folded(parts[1]) == "late") parts.erase(parts.begin() + 1);
  if (parts.size() < 2 || !is_all_digits(parts[1]) || (parts.size() > 2 && !is_all_digits(parts[2])))
    return std::nullopt;
  return NameAndNumber{parts[0], parts[1]};
}

// The name in "12345-67890 - Ada Lovelace - Mar 1, 2026 1000 AM". No export has those numbers.
std::optional<std::string> brightspace_name(const std::string& submission) {
  const std::size_t start = submission.find(" - ");
  if (start == std::string::npos) return std::nullopt;
  const std::vector<std::string> numbers = split(submission.substr(0, start), '-');
  if (numbers.size() != 2 || !std::ranges::all_of(numbers, is_all_digits)) return std::nullopt;
  const std::string rest = submission.substr(start + 3);
  return rest.substr(0, rest.find(" - "));
}

// Where the time starts in "Lab 1_alovelace_attempt_2026-03-01-10-00-00".
std::size_t blackboard_attempt(const std::string& submission) {
  constexpr std::string_view mark = "_attempt_";
  const std::size_t at = submission.find(mark);
  return at != std::string::npos && is_all_digits(submission.substr(at + mark.size(), 4)) ? at : std::string::npos;
}

// "Ada King Lovelace" with each word first in turn, since it is not known where the family name starts.
std::vector<std::string> name_orders(const std::string& name) {
  std::vector<std::string> words = name_words(name);
  std::vector<std::string> orders(std::min(words.size(), max_name_words));
  for (std::string& order : orders) {
    for (const std::string& word : words) order += word;
    std::rotate(words.begin(), words.begin() + 1, words.end());
  }
  return orders;
}

// Canvas may leave out every letter that is not ASCII: "García, José" becomes "garcajos".
bool is_ascii_part_of(const std::string& part, std::string name) {
  std::erase_if(name, [](char byte) { return static_cast<unsigned char>(byte) >= 0x80; });
  const std::vector<std::string> orders = name_orders(name);
  return orders.empty() ? part.empty() : std::ranges::find(orders, run_together(part)) != orders.end();
}

StudentSet united(StudentSet one, StudentSet other) {
  one.merge(other);
  return one;
}

}  // namespace

NameFit::NameFit(const Roster& roster, const std::set<std::string>& submissions) : roster_(roster) {
  for (std::size_t position = 0; position < roster.students.size(); ++position)
    index(roster.students[position], position);
  for (const std::string& submission : submissions) {
    // "smith_anna" is Anna Smith's whole name, and no sign of an assignment called smith.
    const bool is_whole_name = !with_id_or_name(submission).empty();
    for (const Reading& reading : readings_of(submission))
      assignment_uses_[reading.assignment] += reading.students.empty() || is_whole_name ? 0 : 1;
  }
}

void NameFit::index(const Student& student, std::size_t position) {
  const auto spell = [&](const std::string& letters) {
    spellings_.emplace(without_accents(letters), Spelling{letters, position});
  };
  std::vector<std::string> names;
  if (std::ranges::find(student.ids, student.name) == student.ids.end()) names = name_orders(student.name);
  for (const std::string& id : student.ids) {
    ids_[folded(id)].insert(position);
    if (const std::size_t at = id.find('@'); at != std::string::npos && at > 0)
      ids_[folded(id.substr(0, at))].insert(position);
    // GitHub Classroom's identifier is often a name.
    if (id.find(' ') != std::string::npos) std::ranges::for_each(name_orders(id), spell);
    for (const std::string& name : names) {
      spell(name + run_together(id));
      spell(run_together(id) + name);
    }
  }
  std::ranges::for_each(names, spell);
}

StudentSet NameFit::with_id(std::string_view id) const {
  const auto found = ids_.find(folded(id));
  return found == ids_.end() ? StudentSet() : found->second;
}

// One side may have lost its accents. Where both have some they must agree, since Lê and Lệ are two names.
StudentSet NameFit::with_name(std::string_view name) const {
  const std::string letters = run_together(name);
  const std::string plain = without_accents(letters);
  StudentSet students;
  for (auto [entry, end] = spellings_.equal_range(plain); entry != end; ++entry) {
    const Spelling& spelling = entry->second;
    if (letters == spelling.letters || letters == plain || spelling.letters == plain) students.insert(spelling.student);
  }
  return students;
}

StudentSet NameFit::with_id_or_name(std::string_view text) const { return united(with_id(text), with_name(text)); }

StudentSet NameFit::by_canvas_name(const std::string& submission) const {
  const auto parts = canvas_parts(submission);
  if (!parts) return {};
  const StudentSet named = with_name(parts->name);
  const StudentSet numbered = with_id(parts->number);
  StudentSet agreed = numbered;
  std::erase_if(agreed, [&](std::size_t student) {
    return !named.contains(student) && !is_ascii_part_of(parts->name, roster_.students[student].name);
  });
  if (!agreed.empty() || named.empty()) return agreed;
  if (!numbered.empty()) return united(named, numbered);
  // Canvas's roster has every number, so this is a namesake who is not on it. Another roster has only the name.
  return roster_.platform == Platform::canvas ? StudentSet() : named;
}

std::vector<NameFit::Reading> NameFit::readings_of(const std::string& submission) const {
  const std::size_t attempt = blackboard_attempt(submission);
  const std::string text = submission.substr(0, attempt);
  const char* joints = attempt == std::string::npos ? "-_" : "_";
  std::vector<Reading> readings;
  for (std::size_t at = text.find_first_of(joints); at != std::string::npos; at = text.find_first_of(joints, at + 1)) {
    const std::string rest = text.substr(at + 1);
    if (attempt == std::string::npos && is_all_digits(rest) && rest.size() < min_id_digits) continue;
    readings.push_back({text.substr(0, at + 1), rest, with_id_or_name(rest)});
  }
  return readings;
}

// The assignment is the start that most other submissions have before a student. So "lab-mary-ann" does not go to the
// login "ann" just because "mary-ann" is not on the roster.
StudentSet NameFit::after_assignment(const std::string& submission) const {
  const std::vector<Reading> readings = readings_of(submission);
  const bool is_whole_name = !with_id_or_name(submission).empty();
  const auto other_uses = [&](const Reading& reading) {
    return assignment_uses_.at(reading.assignment) - (reading.students.empty() || is_whole_name ? 0 : 1);
  };
  std::size_t most = 0;
  for (const Reading& reading : readings) most = std::max(most, other_uses(reading));
  StudentSet students;
  for (const Reading& reading : readings) {
    if (other_uses(reading) < most) continue;
    if (most > 0 && reading.students.empty()) return {};
    for (const std::size_t student : reading.students) {
      // With no other to go by, only a platform that is known to put the assignment first is believed.
      const bool is_repository =
          reading.assignment.ends_with('-') && folded(roster_.students[student].github_login) == folded(reading.rest);
      if (most > 0 || is_repository || blackboard_attempt(submission) != std::string::npos) students.insert(student);
    }
  }
  return students;
}

StudentSet NameFit::students_of(const std::string& submission) const {
  // Moodle's number is not the student's id. It is made for one assignment, and only its worksheet has it.
  if (const auto parts = moodle_parts(submission)) {
    return roster_.platform == Platform::moodle_worksheet ? with_id("Participant " + parts->number)
                                                          : with_id_or_name(parts->name);
  }
  if (const auto name = brightspace_name(submission)) return with_id_or_name(*name);
  if (blackboard_attempt(submission) != std::string::npos) return after_assignment(submission);
  const StudentSet students = united(with_id_or_name(submission), after_assignment(submission));
  return students.empty() ? by_canvas_name(submission) : students;
}

}  // namespace tester
