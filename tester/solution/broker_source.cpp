#include "tester/solution/broker_source.hpp"

#include <fmt/format.h>

#include <cctype>

#include "tester/errors.hpp"
#include "tester/solution/file_list.hpp"
#include "tester/solution/kept_lines.hpp"
#include "tester/solution/notation.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

using StagesByPath = std::map<std::string, StageSpan>;

StagesByPath listed_files(const Course& course) {
  StagesByPath files;
  for (const Stage& stage : course.stages()) {
    const FileList list = file_list_of(course, stage);
    for (const std::string& path : list.paths) {
      if (!files.emplace(path, StageSpan::from(stage.position)).second)
        throw RigError(fmt::format("stages/{}/files.txt brings in {} a second time", stage.slug, path));
    }
    for (const std::string& path : list.dropped) {
      if (!files.contains(path))
        throw RigError(fmt::format("stages/{}/files.txt drops {}, which no stage has brought in", stage.slug, path));
      files[path].end = stage.position;
    }
  }
  return files;
}

// As protocol/codegen/structs.py names it. A request shares it with its response, and a record's key with its value.
std::string header_generated_from(const fs::path& schema) {
  std::string name;
  bool follows_capital = true;
  for (const unsigned char letter : schema.stem().string()) {
    const bool is_capital = std::isupper(letter) != 0;
    if (is_capital && !follows_capital) name += '_';
    follows_capital = is_capital;
    name += static_cast<char>(std::tolower(letter));
  }
  std::string header = "protocol/messages/" + name + ".hpp";
  for (const char* ending : {"_request.", "_response."}) header = replaced(header, ending, ".");
  for (const char* ending : {"_key.", "_value."}) header = replaced(header, ending, "_record.");
  return header;
}

StagesByPath with_generated_headers(const StagesByPath& files) {
  StagesByPath all = files;
  for (const auto& [path, stages] : files) {
    if (is_schema(path)) all.emplace(header_generated_from(path), stages);
    if (path == "protocol/schemas/errors.json") all.emplace("protocol/code_tables.hpp", stages);
  }
  return all;
}

// Every stage, for a line that includes no file of the project.
StageSpan stages_of_include(const SourceLine& line, const StagesByPath& includable) {
  if (!line.text.starts_with("#include \"")) return {};
  const auto found = includable.find(split(line.text, '"')[1]);
  return found == includable.end() ? StageSpan::none() : found->second;
}

}  // namespace

BrokerSource read_broker_source(const Course& course) {
  std::vector<std::string> slugs;
  for (const Stage& stage : course.stages()) slugs.push_back(stage.slug);
  const StagesByPath files = listed_files(course);
  const StagesByPath includable = with_generated_headers(files);
  BrokerSource source;
  for (const auto& [path, stages] : files) {
    std::vector<SourceLine> lines = read_notation(path, course.files().read(path), slugs);
    for (SourceLine& line : lines) line.stages = line.stages.within(stages).within(stages_of_include(line, includable));
    source[path] = {stages, std::move(lines)};
  }
  return source;
}

std::map<std::string, std::string> exported_files(const BrokerSource& source, std::size_t position) {
  std::map<std::string, std::string> files;
  for (const auto& [path, file] : source) {
    if (file.stages.contains(position)) files[path] = exported_text(file.lines, position);
  }
  return files;
}

}  // namespace tester
