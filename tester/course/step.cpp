#include "tester/course/step.hpp"

#include <fmt/format.h>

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

std::optional<Millis> read_millis(const Mapping& entry, const std::string& key) {
  const auto count = entry.number(key);
  return count ? std::optional(Millis(*count)) : std::nullopt;
}

void read_request(const Mapping& entry, Step& step) {
  const std::vector<std::string> words = split(entry.text("send"), ' ');
  step.request = protocol::find_schema(words[0] + "Request");
  const auto version =
      words.size() == 2 && words[1].starts_with('v') ? parse_integer(words[1].substr(1)) : std::nullopt;
  if (step.request == nullptr || !version) entry.refuse("\"send\" needs an API and a version, such as Fetch v16");
  step.version = static_cast<protocol::Version>(*version);
  step.header = entry.mapping("header");
  step.body = entry.mapping("body");
  for (const SymbolUse& use : symbols_in(to_text(step.body))) step.symbols.push_back(use.symbol);
  step.cut = entry.number("cut").value_or(0);
  step.until = entry.mapping("until");
  step.retry_on = entry.list("retry_on");
  if (step.repeats() && step.api() == protocol::ApiKey::produce) entry.refuse("a Produce is never repeated");
}

void read_delivery(const Mapping& entry, Step& step) {
  step.label = entry.text_or("as", "");
  for (const Json& position : entry.entries("pieces")) step.pieces.push_back(position.get<std::size_t>());
  step.hold_from = entry.flag("hold") ? 0 : entry.number("hold_from");
  if (step.hold_from && step.label.empty()) entry.refuse("a frame that is held needs \"as\"");
  if (step.repeats() && !step.label.empty()) entry.refuse("a step that repeats cannot have \"as\"");
}

void read_outcome_keys(const Mapping& entry, Step& step) {
  if (entry.has("read_bytes")) step.read_bytes = entry.number("read_bytes");
  step.listen = read_millis(entry, "listen_ms");
  step.timed = read_millis(entry, "timed_ms");
  step.bind = entry.mapping("bind");
  if (entry.has("synthetic")) {
    const Mapping synthetic(entry["synthetic"], entry.where(), {"reason", "patch"});
    step.synthetic_reason = synthetic.text("reason");
    step.synthetic_patch = synthetic.mapping("patch");
  }
  if (!step.takes_outcome() && (step.listen || step.timed || !step.bind.empty())) {
    entry.refuse("this step takes no outcome: put listen_ms, timed_ms and bind on the step that awaits it");
  }
}

// An `await` speaks of the same connection and API as its send.
void link_to_send(const Mapping& entry, Step& step, std::vector<Step>& earlier) {
  step.label = entry.text("await");
  const auto send = std::find_if(earlier.rbegin(), earlier.rend(),
                                 [&](const Step& each) { return each.sends() && each.label == step.label; });
  if (send == earlier.rend()) entry.refuse(fmt::format("no earlier step has \"as: {}\"", step.label));
  send->is_awaited = true;
  step.connection = send->connection;
  step.request = send->request;
  step.version = send->version;
  step.read_bytes = send->read_bytes;
  step.rules.insert(step.rules.begin(), send->rules.begin(), send->rules.end());
}

void read_partition(const Mapping& place, Step& step) {
  step.topic = place.text("topic");
  if (step.topic.starts_with("$topic.")) step.topic.erase(0, step.topic.find('.') + 1);
  step.partition = place.number("partition").value_or(0);
  step.suffixes = place.texts(place.has("file") ? "file" : "files");
  if (step.suffixes.empty()) step.suffixes = {".log"};
}

// A path with a misspelt field would find nothing, and so let anything pass or wait for ever.
void check_paths(const Mapping& entry, const Step& step) {
  if (step.request == nullptr) return;
  const protocol::MessageSchema& reply = *protocol::response_schema(step.api());
  std::vector<std::string> paths;
  for (const auto& item : step.until.items()) paths.push_back(item.key());
  for (const auto& item : step.synthetic_patch.items()) paths.push_back(item.key());
  for (const Json& path : step.bind) paths.push_back(plain_text(path));
  for (const std::string& path : paths) {
    if (field_at(reply, path) == nullptr) entry.refuse(fmt::format("{} has no field {}", reply.name, path));
  }
}

void read_action(const Mapping& entry, const std::string& key, Step& step, std::vector<Step>& earlier) {
  switch (step.action) {
    case Action::connect:
      step.connection = entry.text(key);
      step.source = entry.text_or("from", "");
      if (entry.has("from") && !step.source.starts_with("127."))
        entry.refuse("\"from\" needs a loopback address, such as 127.0.0.2");
      break;
    case Action::disconnect:
    case Action::reset: step.connection = entry.text(key); break;
    case Action::send: read_request(entry, step); break;
    case Action::raw:
      step.raw_hex = entry.text(key);
      if (!protocol::from_hex(step.raw_hex)) entry.refuse("\"raw\" needs pairs of hex digits");
      break;
    case Action::await: link_to_send(entry, step, earlier); break;
    case Action::pause: step.pause = *read_millis(entry, key); break;
    case Action::restart:
    case Action::stop:
      step.kill = entry.text(key) == "kill";
      if (!step.kill && entry.text(key) != "clean") entry.refuse(fmt::format("\"{}\" needs clean or kill", key));
      break;
    case Action::start: break;
    case Action::damage:
      step.damage = entry[key];
      read_partition({step.damage, entry.where(), {"topic", "partition", "file", "cut", "flip", "append", "remove"}},
                     step);
      break;
    case Action::disk: read_partition({entry[key], entry.where(), {"topic", "partition", "files"}}, step); break;
  }
}

}  // namespace

std::vector<Step> read_steps(std::span<const Json> list, const std::string& where, const Course& course,
                             const Stage& stage) {
  std::vector<Step> steps;
  for (const Json& value : list) {
    const Mapping entry(
        value, fmt::format("{}, step {}", where, steps.size() + 1),
        {"connect", "disconnect", "reset",      "send",      "raw",       "await", "pause_ms", "restart",
         "stop",    "start",      "damage",     "disk",      "on",        "note",  "rules",    "header",
         "body",    "pieces",     "hold",       "hold_from", "cut",       "as",    "until",    "retry_on",
         "bind",    "listen_ms",  "read_bytes", "timed_ms",  "synthetic", "from"});
    const auto is_given = [&](const auto& action) { return entry.has(action.first); };
    if (std::ranges::count_if(action_keys, is_given) != 1) entry.refuse("a step does exactly one thing");
    const auto* action = std::ranges::find_if(action_keys, is_given);
    Step step{.action = action->second,
              .number = steps.size() + 1,
              .connection = entry.text_or("on", "main"),
              .note = entry.text_or("note", ""),
              .rules = read_rules(entry.list("rules"), entry.where(), course, stage)};
    read_action(entry, action->first, step, steps);
    if (entry.has("from") && step.action != Action::connect) entry.refuse("only a connect has \"from\"");
    if (step.sends()) read_delivery(entry, step);
    read_outcome_keys(entry, step);
    check_paths(entry, step);
    steps.push_back(std::move(step));
  }
  return steps;
}

}  // namespace tester
