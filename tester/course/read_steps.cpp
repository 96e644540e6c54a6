#include "tester/course/read_steps.hpp"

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
    {"damage", Action::damage},   {"disk", Action::disk},
    {"storm", Action::storm}};

std::optional<Millis> read_millis(const Entry& entry, const std::string& key) {
  const auto count = entry.number(key);
  return count ? std::optional(Millis(*count)) : std::nullopt;
}

VersionedApi read_api(const Entry& entry) {
  const std::vector<std::string> words = split(entry.text("send"), ' ');
  const protocol::MessageSchema* request = protocol::find_schema(words[0] + "Request");
  const auto version =
      words.size() == 2 && words[1].starts_with('v') ? parse_integer(words[1].substr(1), 0, INT16_MAX) : std::nullopt;
  if (request != nullptr && version) return {request, static_cast<protocol::Version>(*version)};
  if (request != nullptr) {
    entry.report("send",
                 fmt::format("\"send\" needs an API and a version, such as {} v{}", words[0], request->versions.last));
  } else if (!words[0].empty()) {
    entry.report("send", no_such_api(words[0]));
  }
  return {};
}

Delivery read_delivery(const Entry& entry) {
  Delivery delivery{.connection = entry.text_or("on", main_connection), .label = entry.text_or("as", "")};
  for (const YamlNode& position : entry["pieces"].entries()) {
    const std::int64_t after = delivery.pieces.empty() ? 0 : static_cast<std::int64_t>(delivery.pieces.back());
    if (position.scalar.is_number() && position.scalar > after) {
      delivery.pieces.push_back(position.scalar);
    } else {
      entry.report("pieces", "\"pieces\" needs positions that rise, from 1");
    }
  }
  delivery.hold_from = entry.flag("hold") ? 0 : entry.number("hold_from");
  if (delivery.hold_from && delivery.label.empty()) entry.report_lack("a frame that is held needs \"as\"");
  return delivery;
}

ReplyOptions read_reply_options(const Entry& entry) {
  ReplyOptions reply{.read_bytes = entry.number("read_bytes"),
                     .listen = read_millis(entry, "listen_ms"),
                     .timed = read_millis(entry, "timed_ms"),
                     .bind = entry.mapping("bind")};
  if (entry.has("synthetic")) {
    const Entry synthetic(entry["synthetic"], entry.where(), {"reason", "patch"});
    reply.synthetic_reason = synthetic.text("reason");
    reply.synthetic_patch = synthetic.mapping("patch");
  }
  return reply;
}

FileSelection read_file_selection(const Entry& place) {
  FileSelection files{.topic = place.text("topic"),
                      .partition = place.number("partition").value_or(0),
                      .suffixes = place.texts(place.has("file") ? "file" : "files")};
  if (files.topic.starts_with("$topic.")) files.topic.erase(0, files.topic.find('.') + 1);
  if (files.suffixes.empty()) files.suffixes = {".log"};
  return files;
}

bool read_kill(const Entry& entry, const std::string& key) {
  const std::string how = entry.text(key);
  if (how != "kill" && how != "clean") entry.report(key, fmt::format("\"{}\" needs clean or kill", key));
  return how == "kill";
}

ConnectStep read_connect(const Entry& entry) {
  ConnectStep connect{.connection = entry.text("connect"), .source = entry.text_or("from", "")};
  if (entry.has("from") && !connect.source.starts_with("127."))
    entry.report("from", "\"from\" needs a loopback address, such as 127.0.0.2");
  return connect;
}

SendStep read_send(const Entry& entry, const ReplyOptions& reply) {
  SendStep send{.api = read_api(entry),
                .header = entry.mapping("header"),
                .body = entry.mapping("body"),
                .cut = static_cast<std::size_t>(entry.number("cut").value_or(0)),
                .until = entry.mapping("until"),
                .retry_on = entry.list("retry_on"),
                .delivery = read_delivery(entry),
                .reply = reply};
  for (const SymbolUse& use : symbols_in(to_text(send.body))) send.symbols.push_back(use.symbol);
  if (send.repeats() && send.api.request != nullptr && send.api.key() == protocol::ApiKey::produce)
    entry.report(entry.has("until") ? "until" : "retry_on", "a Produce is never repeated");
  if (send.repeats() && !send.delivery.label.empty()) entry.report("as", "a step that repeats cannot have \"as\"");
  return send;
}

RawStep read_raw(const Entry& entry, const ReplyOptions& reply) {
  const auto bytes = protocol::from_hex(entry.text("raw"));
  if (!bytes) entry.report("raw", "\"raw\" needs pairs of hex digits");
  return {.bytes = bytes.value_or(Bytes()), .delivery = read_delivery(entry), .reply = reply};
}

// An `await` takes over the connection, API, `read_bytes` and rules of the latest step that has its label.
AwaitStep read_await(const Entry& entry, const ReplyOptions& reply, std::vector<Step>& earlier,
                     std::vector<Rule>& rules) {
  AwaitStep await{.label = entry.text("await"), .reply = reply};
  const auto sender = std::find_if(earlier.rbegin(), earlier.rend(), [&](const Step& each) {
    return each.delivery() != nullptr && each.delivery()->label == await.label;
  });
  if (sender == earlier.rend()) {
    std::vector<std::string> labels;
    for (const Step& each : earlier) {
      if (each.delivery() != nullptr && !each.delivery()->label.empty()) labels.push_back(each.delivery()->label);
    }
    entry.report("await",
                 fmt::format("no earlier step has \"as: {}\".{}", await.label, suggestion(await.label, labels)));
    return await;
  }
  if (auto* send = std::get_if<SendStep>(&sender->kind)) {
    send->delivery.is_awaited = true;
    await.api = send->api;
  } else {
    std::get<RawStep>(sender->kind).delivery.is_awaited = true;
  }
  await.connection = sender->connection();
  if (!await.reply.read_bytes) await.reply.read_bytes = sender->reply().read_bytes;
  rules.insert(rules.begin(), sender->rules.begin(), sender->rules.end());
  return await;
}

// A path with a misspelt field would find nothing, and so let anything pass or wait for ever.
void check_paths(const Entry& entry, const Step& step) {
  if (step.api() == nullptr) return;
  const auto check = [&](const std::string& path, int line) {
    const FoundField found = look_up_in_reply(step.api()->key(), path);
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

StepKind read_kind(const Entry& entry, const std::string& key, Action action, const ReplyOptions& reply,
                   std::vector<Step>& earlier, std::vector<Rule>& rules) {
  switch (action) {
    case Action::connect: return read_connect(entry);
    case Action::disconnect: return DisconnectStep{entry.text(key)};
    case Action::reset: return ResetStep{entry.text(key)};
    case Action::send: return read_send(entry, reply);
    case Action::raw: return read_raw(entry, reply);
    case Action::await: return read_await(entry, reply, earlier, rules);
    case Action::pause: return PauseStep{read_millis(entry, key).value_or(Millis())};
    case Action::restart: return RestartStep{read_kill(entry, key)};
    case Action::stop: return StopStep{read_kill(entry, key)};
    case Action::start: break;
    case Action::storm: return StormStep{entry.text(key), entry.mapping("with")};
    case Action::damage:
      return DamageStep{
          read_file_selection(
              {entry[key], entry.where(), {"topic", "partition", "file", "cut", "flip", "append", "remove"}}),
          entry[key].json()};
    case Action::disk:
      return DiskStep{read_file_selection({entry[key], entry.where(), {"topic", "partition", "files"}})};
  }
  return StartStep{};
}

void check_misplaced_keys(const Entry& entry, const Step& step, const ReplyOptions& reply) {
  if (entry.has("from") && !step.is<ConnectStep>()) entry.report("from", "only a connect has \"from\"");
  if (entry.has("with") && !step.is<StormStep>()) entry.report("with", "only a storm has \"with\"");
  if (step.takes_outcome() || (!reply.listen && !reply.timed && reply.bind.empty())) return;
  entry.report(reply.listen  ? "listen_ms"
               : reply.timed ? "timed_ms"
                             : "bind",
               "this step takes no outcome: put listen_ms, timed_ms and bind on the step that awaits it");
}

}  // namespace

std::vector<Step> read_steps(const YamlNode& list, const Where& where, const Course& course, const Stage& stage) {
  std::vector<Step> steps;
  for (const YamlNode& value : list.entries()) {
    const Entry entry(value, where.within(fmt::format("step {}", steps.size() + 1)),
                      {"connect", "disconnect", "reset",      "send",      "raw",       "await", "pause_ms", "restart",
                       "stop",    "start",      "damage",     "disk",      "on",        "note",  "rules",    "header",
                       "body",    "pieces",     "hold",       "hold_from", "cut",       "as",    "until",    "retry_on",
                       "bind",    "listen_ms",  "read_bytes", "timed_ms",  "synthetic", "from",  "storm",    "with"});
    if (!steps.empty() && steps.back().is<StormStep>())
      entry.where().report(value.line,
                           "no step may follow a storm, since no recording knows what a storm leaves behind");
    Step step{.number = steps.size() + 1,
              .note = entry.text_or("note", ""),
              .rules = read_rules(entry["rules"], entry.where(), course, stage)};
    if (const auto* action = action_of(entry)) {
      const ReplyOptions reply = read_reply_options(entry);
      step.kind = read_kind(entry, action->first, action->second, reply, steps, step.rules);
      check_misplaced_keys(entry, step, reply);
      check_paths(entry, step);
    } else {
      // It stands as a send of no API, so that the steps which await it or close its connection are not blamed too.
      step.kind =
          SendStep{.delivery = {.connection = entry.text_or("on", main_connection), .label = entry.text_or("as", "")}};
    }
    steps.push_back(std::move(step));
  }
  return steps;
}

}  // namespace tester
