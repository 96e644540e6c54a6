#include "tests/faulty/proxy/editor.hpp"

#include <fstream>

#include "tester/course/paths.hpp"
#include "tests/faulty/fault.hpp"
#include "tests/faulty/proxy/edits.hpp"

namespace faulty {

Editor::Editor(const Json& edits, std::filesystem::path log_directory) : log_directory_(std::move(log_directory)) {
  for (const Json& definition : edits) edits_.push_back({.definition = definition});
}

void Editor::edit_at_start() {
  for (const Edit& edit : edits_)
    if (edit.definition.contains("start")) edit_disk(edit.definition.at("disk"), log_directory_);
}

bool Editor::Edit::applies_to(const Message& message) {
  const std::string api = definition.value(message.is_request ? "request" : "reply", "nothing");
  if (api != "any" && api != protocol::name_of(message.api)) return false;
  if (definition.value("version", message.layout) != message.layout) return false;
  if (definition.contains("if") && !tester::all_hold(definition["if"], message.fields)) return false;
  const std::int64_t turn = ++matches - definition.value("after", 0);
  return turn >= 1 && turn <= definition.value("times", turn);
}

void Editor::trace(Edit& edit) {
  const char* file = std::getenv(edit_trace_variable);
  if (file != nullptr && !std::exchange(edit.has_changed_something, true))
    std::ofstream(file, std::ios::app) << &edit - edits_.data() + 1 << "\n";
}

Handling Editor::edit(Message& message) {
  const std::lock_guard lock(mutex_);
  Handling handling;
  bool fields_changed = false;
  std::vector<const Json*> applying;
  for (Edit& each : edits_) {
    if (!each.applies_to(message)) continue;
    const Json& definition = each.definition;
    applying.push_back(&definition);
    const Json before = message.fields;
    if (!before.is_null() && edit_fields(definition, each.memory, message))
      fields_changed = fields_changed || message.fields != before || definition.contains("layout");
    if (message.fields != before || definition.contains("do")) trace(each);
    if (definition.contains("disk")) edit_disk(definition["disk"], log_directory_);
    if (definition.contains("do")) handling.actions.insert(definition["do"].get<std::string>());
    handling.delay += std::chrono::milliseconds(definition.value("delay_ms", 0));
  }
  if (fields_changed) message.encode();
  edit_bytes(applying, message);
  return handling;
}

}  // namespace faulty
