// Rewrites captured requests for a case: each name, id and payload becomes a symbol, and defaults are left out.
#pragma once

#include "tester/author/bindings.hpp"
#include "tester/author/captured_topics.hpp"

namespace tester {

// It is given the requests and replies in the order of the case's steps.
class BodyDrafter {
 public:
  BodyDrafter(CapturedTopics& topics, Json& steps) : topics_(topics), bindings_(steps) {}

  Json draft(const CapturedExchange& exchange);

  // The last step so far judges this reply. Later requests may need values from it.
  void note_reply(const CapturedExchange& exchange);

  const std::string& group_name(const std::string& group) { return groups_.of(group, group); }

  // Those that the requests produce.
  const Json& batches() const { return batches_; }

 private:
  // What the entries around a field have said.
  struct Within {
    std::string_view list;  // the name of the field whose entry this is
    std::string topic;
    std::int32_t partition = 0;
    std::string member;
  };

  Json draft_struct(std::span<const protocol::FieldSchema> fields, const Json& value, Within within);
  Json draft_value(const protocol::FieldSchema& field, const Json& value, const Json& beside, const Within& within);
  Json draft_text(std::string_view field, const std::string& text, const Json& beside, const Within& within);
  Json draft_number(std::string_view field, std::int64_t number, const Within& within);
  Json draft_topic_id(const std::string& topic);
  Json draft_batches(const Json& captured);
  std::int64_t count_in_session(std::int64_t epoch);
  void note_topics(const CapturedExchange& exchange);

  CapturedTopics& topics_;
  Bindings bindings_;
  const CapturedExchange* exchange_ = nullptr;
  SymbolNames groups_, members_, texts_, bytes_;
  std::map<Json, std::int64_t> session_epochs_;
  Json batches_ = Json::object();
};

}  // namespace tester
