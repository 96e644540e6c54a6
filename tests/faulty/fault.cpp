#include "tests/faulty/fault.hpp"

#include <fmt/format.h>

#include "tester/course/yaml.hpp"
#include "tester/mapping.hpp"
#include "tester/text.hpp"

namespace faulty {
namespace {

using tester::Mapping;

void check_choice(const Mapping& owner, const std::string& word, const std::vector<std::string>& choices) {
  if (std::ranges::count(choices, word) == 0)
    owner.refuse(fmt::format("\"{}\" is unknown.{}", word, tester::suggestion(word, choices)));
}

void check_edit(const Json& definition, const std::string& where) {
  const Mapping edit(
      definition, where,
      {"request", "reply",   "start",    "version",      "if",        "after",  "times",      "set",    "to",
       "add",     "by",      "copy",     "from",         "swap",      "stale",  "drop",       "keep",   "first",
       "last",    "reverse", "layout",   "cut_out",      "overwrite", "with",   "append",     "mirror", "bump",
       "do",      "disk",    "exchange", "insert_after", "delay_ms",  "except", "unknown_tag"});
  if (std::ranges::count(std::array{edit.has("request"), edit.has("reply"), edit.has("start")}, true) != 1)
    edit.refuse("an edit needs one of request, reply and start");
  const std::string api = edit.text_or("request", edit.text_or("reply", "any"));
  if (api != "any" && !protocol::api_named(api)) edit.refuse("there is no API " + api);
  if (edit.has("do"))
    check_choice(edit, edit.text("do"), {"swallow", "repeat", "postpone", "close", "close-after", "die", "dribble"});
  if (edit.has("disk")) {
    const Mapping disk(edit["disk"], where,
                       {"files", "flip", "at", "write", "each_batch", "cut", "empty", "append", "rename", "remove",
                        "crc", "last_batch_only"});
    if (!disk.has("files")) disk.refuse("disk needs files");
  }
}

Fault read_fault(const Json& definition, const tester::fs::path& file, std::size_t number) {
  const Mapping entry(definition, fmt::format("{}, entry {}", file.string(), number),
                      {"name", "stage", "case", "says", "never_says", "passes", "edits", "settings", "behaviours",
                       "broker_stage", "replays", "undiagnosed"});
  for (const Json& edit : entry.list("edits")) check_edit(edit, entry.where());
  for (const std::string& way : entry.texts("behaviours")) {
    check_choice(entry, way,
                 {"one-read", "one-read-for-size", "one-client", "misses-disconnects", "dies-on-reset",
                  "dies-on-disconnect", "dies-on-bad-request", "starts-slowly"});
  }
  const bool is_legal = entry.has("passes") && !entry.has("stage") && !entry.has("case");
  return {.file = file,
          .name = entry.text("name"),
          .stage = is_legal ? "" : entry.text("stage"),
          .failing_case = is_legal ? "" : entry.text("case"),
          .says = entry.texts("says"),
          .never_says = entry.texts("never_says"),
          .undiagnosed = entry.flag("undiagnosed"),
          .passes = entry.texts("passes"),
          .edits = entry.list("edits"),
          .settings = entry.mapping("settings"),
          .behaviours = entry.texts("behaviours"),
          .broker_stage = entry.text_or("broker_stage", ""),
          .replays = entry.text_or("replays", "")};
}

}  // namespace

std::vector<Fault> read_faults(const tester::fs::path& file) {
  std::vector<Fault> faults;
  for (const Json& definition : tester::parse_yaml(tester::read_file(file), file.string())) {
    faults.push_back(read_fault(definition, file, faults.size() + 1));
    if (std::ranges::count(faults, faults.back().name, &Fault::name) > 1)
      throw tester::RigError(fmt::format("{} has {} twice", file.string(), faults.back().name));
  }
  return faults;
}

Fault find_fault(const tester::fs::path& file, const std::string& name) {
  if (name == no_fault) return {};
  const std::vector<Fault> faults = read_faults(file);
  const auto found = std::ranges::find(faults, name, &Fault::name);
  if (found == faults.end()) throw tester::RigError(fmt::format("{} has no fault {}", file.string(), name));
  return *found;
}

}  // namespace faulty
