// One step of a case. docs/cases.md describes each key.
#pragma once

#include <chrono>

#include "tester/course/rules.hpp"

namespace tester {

using Millis = std::chrono::milliseconds;

enum class Action { connect, disconnect, reset, send, raw, await, pause, restart, stop, start, damage, disk };

struct Step {
  Action action = Action::send;
  std::size_t number = 0;  // in its case, from 1
  std::string connection = "main";
  std::string source;  // the loopback address that a `connect` comes from, if not the usual one
  std::string note;
  std::vector<Rule> rules;

  // What `send` and `raw` put on the wire.
  const protocol::MessageSchema* request = nullptr;
  protocol::Version version = 0;
  Json header, body;
  std::vector<std::string> symbols;  // those in the body, in its order: "topic.orders"
  std::string raw_hex;
  std::vector<std::size_t> pieces;
  std::optional<std::size_t> hold_from;  // 0: the whole frame
  std::size_t cut = 0;
  std::string label;        // of a send that does not wait; or the one that `await` waits for
  bool is_awaited = false;  // by a later step

  // How the outcome is taken.
  std::optional<std::size_t> read_bytes;
  std::optional<Millis> listen, timed;
  Json until, retry_on, bind;
  std::string synthetic_reason;
  Json synthetic_patch;

  Millis pause{};
  bool kill = false;  // rather than a clean stop

  // For `disk` and `damage`.
  std::string topic;
  std::int64_t partition = 0;
  std::vector<std::string> suffixes;
  Json damage;

  bool sends() const { return action == Action::send || action == Action::raw; }
  bool takes_outcome() const { return action == Action::await || (sends() && label.empty()); }
  bool is_judged() const { return takes_outcome() || action == Action::disk; }
  bool repeats() const { return !until.empty() || !retry_on.empty(); }
  protocol::ApiKey api() const { return protocol::ApiKey{request->key}; }
};

// One for each entry of the list, even for one with a mistake.
std::vector<Step> read_steps(const YamlNode& list, const Where& where, const Course& course, const Stage& stage);

}  // namespace tester
