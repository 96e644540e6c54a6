// The case that a walk is writing. Everything here is as docs/cases.md describes it.
#pragma once

#include <deque>
#include <map>

#include "tester/json.hpp"

namespace tester::walk {

class Script {
 public:
  // Each gives the step, so that the caller can add keys to it. It stays valid.
  Json& add(Json step) { return steps_.emplace_back(std::move(step)); }
  Json& send(const std::string& api, int version, Json body, const std::string& connection = "main");

  // Declares a batch, and gives its name.
  std::string batch(Json spec);

  // "id1", "id2" and so on: for a label, a connection or a value to bind.
  std::string new_name(const std::string& stem);

  std::size_t size() const { return steps_.size(); }
  void keep_first(std::size_t steps) { steps_.resize(std::min(steps, size())); }

  // An entry of `cases`, without the batches, unseeded topics and APIs' rules that its steps have no use for.
  Json as_case(const std::string& name, const std::string& shows) const;

  Json settings = Json::object();
  Json topics = Json::object();
  Json group_configs = Json::object();
  Json rules = Json::array();
  Json features = Json::object();  // of the file, since a case has none of its own

 private:
  std::deque<Json> steps_;
  Json batches_ = Json::object();
  std::map<std::string, int> names_given_;
};

// The entry of `list` whose `key` has this value, which is added if there is none. A request names each topic once,
// with all its partitions.
Json& entry_with(Json& list, const std::string& key, const Json& value);

// A list with one entry. Braces alone would take some such lists for mappings.
inline Json just(Json entry) { return Json::array({std::move(entry)}); }

}  // namespace tester::walk
