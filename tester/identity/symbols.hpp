// What each of a case's symbols stands for in this run.
#pragma once

#include "tester/course/cases.hpp"
#include "tester/identity/draw.hpp"

namespace tester {

// The `$broker` symbols.
struct BrokerIdentity {
  std::string host = "127.0.0.1";
  std::uint16_t port = 9092;
  std::int32_t node_id = 1;
  std::string cluster_id;
};

// The broker that the tester launches under this seed.
BrokerIdentity launched_broker(Seed seed, std::uint16_t port);

class Symbols {
 public:
  // Draws every identity that the case mentions. The stage and the case must outlive this.
  Symbols(const StageCases& stage, const Case& owner, Seed seed, const BrokerIdentity& broker);

  const Case& owner() const { return *owner_; }
  Seed seed() const { return seed_; }

  // Symbols are spelt without the dollar sign: "topic.orders". Null for one that has no value yet.
  const Json* find(const std::string& symbol) const;
  void set(const std::string& symbol, Json value) { values_[symbol] = std::move(value); }
  const std::map<std::string, Json>& values() const { return values_; }

  std::string topic_name(const std::string& topic) const { return values_.at("topic." + topic); }
  protocol::Uuid topic_id(const std::string& topic) const;
  std::string partition_directory(const std::string& topic, std::int64_t partition) const;

  // Built at its first use, since it may carry a producer id that the broker chose.
  const Bytes& batch(const std::string& name);
  const std::map<std::string, Bytes>& built_batches() const { return batches_; }

  std::int32_t correlation_id(std::size_t step, std::size_t attempt) const;

  // The value with every symbol in it, and in its keys, replaced. Throws BrokerFault for a `$bound` symbol that no
  // reply has supplied.
  Json resolve(const Json& value);

  // Of a fixture's scalar. Empty for `$any`, and while a symbol in it has no value.
  std::optional<Json> try_resolve(const Json& value) const;

  // The reverse: the text with each identity in it replaced by its symbol.
  std::string symbolise(const std::string& text) const;

 private:
  void draw_identities(const Case& shapes);
  Json resolve_text(const std::string& text);

  const Case* owner_;
  Seed seed_;
  std::string purpose_;
  std::map<std::string, Json> values_;
  std::set<std::string> pinned_;
  std::map<std::string, Bytes> batches_;
};

}  // namespace tester
