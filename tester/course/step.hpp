// One step of a case, with a struct for each kind. docs/cases.md describes each key.
#pragma once

#include <chrono>
#include <variant>

#include "tester/course/rules.hpp"

namespace tester {

using Millis = std::chrono::milliseconds;

constexpr const char* main_connection = "main";

// The name of a kind, which is all that a transcript keeps of it.
enum class Action { connect, disconnect, reset, send, raw, await, pause, restart, stop, start, damage, disk, storm };

// "Fetch v16"
struct VersionedApi {
  const protocol::MessageSchema* request = nullptr;  // null where the case names no API that exists
  protocol::Version version = 0;

  protocol::ApiKey key() const { return protocol::ApiKey{request->key}; }
};

// How a request is put on the wire.
struct Delivery {
  std::string connection = main_connection;
  std::vector<std::size_t> pieces;
  std::optional<std::size_t> hold_from;  // 0: the whole frame
  std::string label;                     // only if the step does not wait for the reply
  bool is_awaited = false;               // by a later step
};

// How a reply is waited for, and what is done with it.
struct ReplyOptions {
  std::optional<std::size_t> read_bytes;
  std::optional<Millis> listen, timed;
  Json bind;
  std::string synthetic_reason;
  Json synthetic_patch;
};

// The files of a partition that have one of these suffixes.
struct FileSelection {
  std::string topic;
  std::int64_t partition = 0;
  std::vector<std::string> suffixes;
};

struct ConnectStep {
  static constexpr Action action = Action::connect;
  std::string connection = main_connection;
  std::string source;  // the loopback address that it comes from, if not the usual one
};

struct DisconnectStep {
  static constexpr Action action = Action::disconnect;
  std::string connection = main_connection;
};

struct ResetStep {
  static constexpr Action action = Action::reset;
  std::string connection = main_connection;
};

struct SendStep {
  static constexpr Action action = Action::send;
  VersionedApi api;
  Json header = Json::object();
  Json body = Json::object();
  std::vector<std::string> symbols;  // those in the body, in its order: "topic.orders"
  std::size_t cut = 0;
  Json until, retry_on;
  Delivery delivery;
  ReplyOptions reply;

  bool repeats() const { return !until.empty() || !retry_on.empty(); }
};

struct RawStep {
  static constexpr Action action = Action::raw;
  Bytes bytes;
  Delivery delivery;
  ReplyOptions reply;
};

// The connection and the API are those of the step that has the label.
struct AwaitStep {
  static constexpr Action action = Action::await;
  std::string label;
  std::string connection = main_connection;
  VersionedApi api;
  ReplyOptions reply;
};

struct PauseStep {
  static constexpr Action action = Action::pause;
  Millis length{};
};

struct RestartStep {
  static constexpr Action action = Action::restart;
  bool kill = false;  // rather than a clean stop
};

struct StopStep {
  static constexpr Action action = Action::stop;
  bool kill = false;
};

struct StartStep {
  static constexpr Action action = Action::start;
};

struct DamageStep {
  static constexpr Action action = Action::damage;
  FileSelection files;
  Json how;
};

struct DiskStep {
  static constexpr Action action = Action::disk;
  FileSelection files;
};

// Many clients at once, judged by promises and not by a recording. It is the last step of its case.
struct StormStep {
  static constexpr Action action = Action::storm;
  static constexpr const char* restarts_key = "restarts";
  std::string name;
  Json parameters = Json::object();

  bool restarts_broker() const { return parameters.contains(restarts_key) && parameters[restarts_key] != 0; }
};

using StepKind = std::variant<ConnectStep, DisconnectStep, ResetStep, SendStep, RawStep, AwaitStep, PauseStep,
                              RestartStep, StopStep, StartStep, DamageStep, DiskStep, StormStep>;

struct Step {
  std::size_t number = 0;  // in its case, from 1
  StepKind kind;
  std::string note;
  std::vector<Rule> rules;

  template <class... Kinds>
  bool is() const {
    return (std::holds_alternative<Kinds>(kind) || ...);
  }

  // Null for a step of another kind.
  template <class Kind>
  const Kind* as() const {
    return std::get_if<Kind>(&kind);
  }

  Action action() const;

  // The parts that several kinds have. Each is null for a step without it.
  const VersionedApi* api() const;
  const Delivery* delivery() const;
  const FileSelection* files() const;

  // These two give the defaults for a step without them.
  const ReplyOptions& reply() const;
  std::string connection() const;

  bool stops_broker() const {
    return is<StopStep, RestartStep>() || (is<StormStep>() && as<StormStep>()->restarts_broker());
  }
  bool takes_outcome() const { return is<AwaitStep>() || (delivery() != nullptr && delivery()->label.empty()); }
  bool is_judged() const { return takes_outcome() || is<DiskStep>(); }
};

}  // namespace tester
