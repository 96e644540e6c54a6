// brokerlab schema: the layout of any message.
#include <fmt/format.h>

#include <algorithm>
#include <csignal>

#include "tester/cli/command.hpp"
#include "tester/playground/apis.hpp"
#include "tester/playground/layouts.hpp"

namespace tester {
namespace {

struct SchemaArguments {
  std::string name;
  std::optional<std::int64_t> version;
  bool json = false;
};

// An API, or else a schema that belongs to none.
struct SchemaSubject {
  KnownApi api;
  const protocol::MessageSchema* other = nullptr;

  std::string_view name() const { return other == nullptr ? api.name : other->name; }
  protocol::Versions versions() const { return other == nullptr ? api.versions : other->versions; }
  Json layout(protocol::Version version) const {
    return other == nullptr ? api_layout(api.key, version) : message_layout(*other, version);
  }

  Json facts() const {
    Json all{{"name", name()}};
    if (other == nullptr) all["api_key"] = static_cast<int>(api.key);
    if (other != nullptr && other->key >= 0) all["record_type"] = other->key;
    return all;
  }

  // "Fetch (API key 1) has versions 0 to 18"
  std::string summary() const {
    const std::string key = other == nullptr  ? fmt::format(" (API key {})", static_cast<int>(api.key))
                            : other->key >= 0 ? fmt::format(" (record type {})", other->key)
                                              : "";
    return fmt::format("{}{} has {}", name(), key, versions_text(versions()));
  }
};

SchemaSubject schema_subject(const std::string& name) {
  if (const protocol::MessageSchema* other = other_schema_meant_by(name)) return {.other = other};
  return {.api = api_meant_by(name, api_and_schema_names())};
}

void list_schemas(bool as_json) {
  Json all = Json::array();
  for (const std::string& name : api_and_schema_names()) {
    const SchemaSubject subject = schema_subject(name);
    all.push_back(subject.facts());
    if (!as_json) fmt::print("{}\n", subject.summary());
  }
  if (as_json) fmt::print("{}", readable_json(all));
}

int run_schema(const SchemaArguments& arguments) {
  std::signal(SIGPIPE, SIG_DFL);
  if (arguments.name.empty()) {
    if (arguments.version) throw RigError("--api-version needs the name of an API");
    list_schemas(arguments.json);
    return exit_passed;
  }
  const SchemaSubject subject = schema_subject(arguments.name);
  protocol::Versions wanted = subject.versions();
  if (arguments.version) wanted.first = wanted.last = require_version(subject.name(), wanted, *arguments.version);
  if (arguments.json) {
    Json all = subject.facts();
    Json& layouts = all["versions"] = Json::array();
    for (protocol::Version version = wanted.first; version <= wanted.last; ++version)
      layouts.push_back(subject.layout(version));
    fmt::print("{}", readable_json(all));
  } else if (wanted.first > wanted.last) {
    fmt::print("{}.\n", subject.summary());
  } else {
    const protocol::Version version =
        arguments.version || subject.other != nullptr ? wanted.last : usual_version(subject.api);
    fmt::print("{}. This is version {}.\n{}", subject.summary(), version,
               layout_text(subject.layout(version), Paint{wants_colour(stdout)}));
  }
  return exit_passed;
}

}  // namespace

Command schema_command() {
  auto arguments = std::make_shared<SchemaArguments>();
  return {.name = "schema",
          .summary = "Show the layout of an API's request and response, or of one of Kafka's own records",
          .examples = {"brokerlab schema Fetch", "brokerlab schema 18 --api-version 0",
                       "brokerlab schema PartitionRecord", "brokerlab schema Produce --json"},
          .options = {{"API", "NAME", "A name or an API key; without one, all are listed", &arguments->name},
                      {"--api-version", "N", "This version (the course's; with --json, all)", &arguments->version,
                       false, 0, INT16_MAX},
                      {"--json", "", "Print JSON from which a codec can be generated", &arguments->json}},
          .run = [arguments] { return run_schema(*arguments); }};
}

}  // namespace tester
