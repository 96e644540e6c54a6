#include "tester/solution/kept_lines.hpp"

namespace tester {
namespace {

bool is_access_label(const SourceLine& line) {
  return line.code() == "public:" || line.code() == "protected:" || line.code() == "private:";
}

bool opens_block(const SourceLine& line) {
  return (line.text.ends_with('{') && !line.text.starts_with("namespace")) || is_access_label(line);
}

bool closes_block(const SourceLine& line) { return line.code().starts_with('}') && !line.ends_namespace(); }

// A comment speaks of the lines below it, as far as the next blank line or comment, or the end of its block.
bool has_lost_its_code(const std::vector<SourceLine>& lines, const std::vector<bool>& kept, std::size_t comment) {
  std::size_t first = comment;
  while (first < lines.size() && lines[first].is_comment()) ++first;
  std::size_t at = first;
  for (; at < lines.size() && !lines[at].is_blank() && lines[at].indent() >= lines[comment].indent(); ++at) {
    if (kept[at]) return lines[at].is_comment();
  }
  return at > first;
}

void drop_empty_sections(const std::vector<SourceLine>& lines, std::vector<bool>& kept) {
  std::vector<std::size_t> above;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (!kept[at] || lines[at].is_blank()) continue;
    if (!above.empty()) {
      const SourceLine& last = lines[above.back()];
      const bool is_empty_namespace = last.text == "namespace {" && lines[at].ends_namespace();
      if (is_empty_namespace || (is_access_label(last) && (closes_block(lines[at]) || is_access_label(lines[at])))) {
        kept[above.back()] = false;
        above.pop_back();
        kept[at] = !is_empty_namespace;
      }
    }
    if (kept[at]) above.push_back(at);
  }
}

// Between two lines, the first run of blank lines stays.
void drop_spare_blanks(const std::vector<SourceLine>& lines, std::vector<bool>& kept) {
  const SourceLine* above = nullptr;
  std::vector<std::size_t> blanks;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (!kept[at]) continue;
    if (lines[at].is_blank()) {
      kept[at] = false;
      if (blanks.empty() || blanks.back() + 1 == at) blanks.push_back(at);
      continue;
    }
    const bool is_edge = above == nullptr || opens_block(*above) || closes_block(lines[at]);
    for (const std::size_t blank : blanks) kept[blank] = !is_edge;
    blanks.clear();
    above = &lines[at];
  }
}

}  // namespace

std::vector<bool> kept_lines(const std::vector<SourceLine>& lines, std::size_t position) {
  std::vector<bool> kept;
  for (const SourceLine& line : lines) kept.push_back(line.stages.contains(position));
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (kept[at] && lines[at].is_comment() && has_lost_its_code(lines, kept, at)) kept[at] = false;
  }
  drop_empty_sections(lines, kept);
  drop_spare_blanks(lines, kept);
  return kept;
}

std::string exported_text(const std::vector<SourceLine>& lines, std::size_t position) {
  const std::vector<bool> kept = kept_lines(lines, position);
  std::string text;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (kept[at]) text += lines[at].text + '\n';
  }
  return text;
}

}  // namespace tester
