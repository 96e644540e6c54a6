#include "tester/course/step.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tester/course/entry.hpp"
#include "tester/course/paths.hpp"
#include "tester/course/symbol_syntax.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr std::pair<const char*, Action> action_keys[] = {
    {"connect", Action::connect}, {"disconnect", Action::disconnect},
    {"reset", Action::reset},     {"send", Action::send},
    {"raw", Action::raw},         {"await", Action::await},
    {"pause_ms", Action::pause},  {"restart", Action::restart},
    {"stop", Action::stop},       {"start", Action::start},
    {"damage", Action::damage},   {"disk", Action::disk}};

std::optional<Millis> read_millis(const Entry& entry, const std::string& key) {
  const auto count = entry.number(key);
  return count ? std::optional(Millis(*count)) : std::nullopt;
}

void read_api(const Entry& entry, Step& step) {
  const std::vector<std::string> words = split(entry.text("send"), ' ');
  const protocol::MessageSchema* request = protocol::find_schema(words[0] + "Request");
  const auto version =
      words.size() == 2 && words[1].starts_with('v') ? parse_integer(words[1].substr(1), 0, INT16_MAX) : std::nullopt;
  if (request == nullptr && !words[0].empty()) return entry.report("send", no_such_api(words[0]));
  if (request == nullptr) return;
  if (!version) {
    return entry.report(
        "send", fmt::format("\"send\" needs an API and a version, such as {} v{}", words[0], request->versions.last));
  }
  step.request = request;
  step.version = static_cast<protocol::Version>(*version);
}

void read_request(const Entry& entry, Step& step) {
  read_api(entry, step);
  step.header = entry.mapping("header");
  step.body = entry.mapping("body");
  for (const SymbolUse& use : symbols_in(to_text(step.body))) step.symbols.push_back(use.symbol);
  step.cut = entry.number("cut").value_or(0);
  step.until = entry.mapping("until");
  step.retry_on = entry.list("retry_on");
  if (step.repeats() && step.request != nullptr && step.api() == protocol::ApiKey::produce)
    entry.report(entry.has("until") ? "until" : "retry_on", "a Produce is never repeated");
}

void read_delivery(const Entry& entry, Step& step) {
  step.label = entry.text_or("as", "");
  for (const YamlNode& position : entry["pieces"].entries()) {
    const std::int64_t after = step.pieces.empty() ? 0 : static_cast<std::int64_t>(step.pieces.back());
    if (position.scalar.is_number() && position.scalar > after) {
      step.pieces.push_back(position.scalar);
    } else {
      entry.report("pieces", "\"pieces\" needs positions that rise, from 1");
    }
  }
  step.hold_from = entry.flag("hold") ? 0 : entry.number("hold_from");
  if (step.hold_from && step.label.empty()) entry.report_lack("a frame that is held needs \"as\"");
  if (step.repeats() && !step.label.empty()) entry.report("as", "a step that repeats cannot have \"as\"");
}

void read_outcome_keys(const Entry& entry, Step& step) {
  if (entry.has("read_bytes")) step.read_bytes = entry.number("read_bytes");
  step.listen = read_millis(entry, "listen_ms");
  step.timed = read_millis(entry, "timed_ms");
  step.bind = entry.mapping("bind");
  if (entry.has("synthetic")) {
    const Entry synthetic(entry["synthetic"], entry.where(), {"reason", "patch"});
    step.synthetic_reason = synthetic.text("reason");
    step.synthetic_patch = synthetic.mapping("patch");
  }
  if (!step.takes_outcome() && (step.listen || step.timed || !step.bind.empty())) {
    entry.report(step.listen  ? "listen_ms"
                 : step.timed ? "timed_ms"
                              : "bind",
                 "this step takes no outcome: put listen_ms, timed_ms and bind on the step that awaits it");
  }
}

// An `await` speaks of the same connection and API as its send.
void link_to_send(const Entry& entry, Step& step, std::vector<Step>& earlier) {
  step.label = entry.text("await");
  const auto send = std::find_if(earlier.rbegin(), earlier.rend(),
                                 [&](const Step& each) { return each.sends() && each.label == step.label; });
  if (send == earlier.rend()) {
    std::vector<std::string> labels;
    for (const Step& each : earlier) {
      if (each.sends() && !each.label.empty()) labels.push_back(each.label);
    }
    return entry.report("await",
                        fmt::format("no earlier step has \"as: {}\".{}", step.label, suggestion(step.label, labels)));
  }
  send->is_awaited = true;
  step.connection = send->connection;
  step.request = send->request;
  step.version = send->version;
  step.read_bytes = send->read_bytes;
  step.rules.insert(step.rules.begin(), send->rules.begin(), send->rules.end());
}

void read_partition(const Entry& place, Step& step) {
  step.topic = place.text("topic");
  if (step.topic.starts_with("$topic.")) step.topic.erase(0, step.topic.find('.') + 1);
  step.partition = place.number("partition").value_or(0);
  step.suffixes = place.texts(place.has("file") ? "file" : "files");
  if (step.suffixes.empty()) step.suffixes = {".log"};
}

// A path with a misspelt field would find nothing, and so let anything pass or wait for ever.
void check_paths(const Entry& entry, const Step& step) {
  if (step.request == nullptr) return;
  const protocol::MessageSchema& reply = *protocol::response_schema(step.api());
  const auto check = [&](const std::string& path, int line) {
    const FoundField found = look_up_path(reply.fields, reply.name, path);
    if (found.field == nullptr) entry.where().report(line, found.problem);
  };
  for (const YamlNode& condition : entry["until"].items()) check(condition.key, condition.key_line);
  for (const YamlNode& patch : entry["synthetic"]["patch"].items()) check(patch.key, patch.key_line);
  for (const YamlNode& path : entry["bind"].items()) check(path.text(), path.line);
}

// Null unless the step has exactly one.
const std::pair<const char*, Action>* action_of(const Entry& entry) {
  std::vector<const char*> all, given;
  for (const auto& [key, action] : action_keys) {
    all.push_back(key);
    if (entry.has(key)) given.push_back(key);
  }
  if (given.empty()) entry.report_lack(fmt::format("a step does exactly one thing: {}", fmt::join(all, ", ")));
  if (given.size() > 1)
    entry.report(given[1], fmt::format("a step does exactly one thing, and this has {}. Start each with a dash",
                                       fmt::join(given, " and ")));
  return given.size() == 1 ? &action_keys[std::ranges::find(all, given[0]) - all.begin()] : nullptr;
}

void read_action(const Entry& entry, const std::string& key, Step& step, std::vector<Step>& earlier) {
  switch (step.action) {
    case Action::connect:
      step.connection = entry.text(key);
      step.source = entry.text_or("from", "");
      if (entry.has("from") && !step.source.starts_with("127."))
        entry.report("from", "\"from\" needs a loopback address, such as 127.0.0.2");
      break;
    case Action::disconnect:
    case Action::reset: step.connection = entry.text(key); break;
    case Action::send: read_request(entry, step); break;
    case Action::raw:
      step.raw_hex = entry.text(key);
      if (!protocol::from_hex(step.raw_hex)) entry.report(key, "\"raw\" needs pairs of hex digits");
      break;
    case Action::await: link_to_send(entry, step, earlier); break;
    case Action::pause: step.pause = read_millis(entry, key).value_or(Millis()); break;
    case Action::restart:
    case Action::stop:
      step.kill = entry.text(key) == "kill";
      if (!step.kill && entry.text(key) != "clean") entry.report(key, fmt::format("\"{}\" needs clean or kill", key));
      break;
    case Action::start: break;
    case Action::damage:
      step.damage = entry[key].json();
      read_partition({entry[key], entry.where(), {"topic", "partition", "file", "cut", "flip", "append", "remove"}},
                     step);
      break;
    case Action::disk: read_partition({entry[key], entry.where(), {"topic", "partition", "files"}}, step); break;
  }
}

}  // namespace

std::vector<Step> read_steps(const YamlNode& list, const Where& where, const Course& course, const Stage& stage) {
  std::vector<Step> steps;
  for (const YamlNode& value : list.entries()) {
    const Entry entry(value, where.within(fmt::format("step {}", steps.size() + 1)),
                      {"connect", "disconnect", "reset",      "send",      "raw",       "await", "pause_ms", "restart",
                       "stop",    "start",      "damage",     "disk",      "on",        "note",  "rules",    "header",
                       "body",    "pieces",     "hold",       "hold_from", "cut",       "as",    "until",    "retry_on",
                       "bind",    "listen_ms",  "read_bytes", "timed_ms",  "synthetic", "from"});
    const auto* action = action_of(entry);
    Step step{.action = action == nullptr ? Action::send : action->second,
              .number = steps.size() + 1,
              .connection = entry.text_or("on", "main"),
              .note = entry.text_or("note", ""),
              .rules = read_rules(entry["rules"], entry.where(), course, stage)};
    if (action == nullptr) {
      step.label = entry.text_or("as", "");  // so that the step that awaits it is not blamed too
    } else {
      read_action(entry, action->first, step, steps);
      if (entry.has("from") && step.action != Action::connect) entry.report("from", "only a connect has \"from\"");
      if (step.sends()) read_delivery(entry, step);
      read_outcome_keys(entry, step);
      check_paths(entry, step);
    }
    steps.push_back(std::move(step));
  }
  return steps;
}

}  // namespace tester
