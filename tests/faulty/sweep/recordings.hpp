// Every case as Kafka answered it, and the values that each field takes there.
#pragma once

#include <list>

#include "tester/judge/judge.hpp"

namespace faulty {

using protocol::Json;

struct Recording {
  const tester::StageCases* stage;
  const tester::Case* played;
  tester::Judge judge;
  tester::Symbols drawn;  // as they were before the first step
  tester::Transcript transcript;

  // The `$bound` symbols as they stood at each judged event, by its place in the transcript.
  std::map<std::size_t, std::map<std::string, Json>> bound_at;

  std::string name() const { return stage->stage->slug + " › " + played->name; }
};

class Recordings {
 public:
  explicit Recordings(const tester::Course& course);

  const std::list<Recording>& all() const { return recordings_; }

 private:
  void add_stage(const tester::Course& course, const tester::StageCases& stage);

  std::list<tester::StageCases> stages_;
  std::list<Recording> recordings_;
};

enum class Direction { requests, replies };

// One field of one API's requests or replies.
struct Field {
  Direction direction;
  protocol::ApiKey api;
  std::string path;
  const protocol::FieldSchema* schema;

  std::string name() const { return std::string(protocol::name_of(api)) + "." + path; }

  // What it holds in this event; nothing if the event has no such message.
  std::vector<const Json*> values_in(const tester::Event& event) const;
};

// Of every API that some case gets a reply to. A struct comes before its members.
std::vector<Field> fields_of(const Recordings& recordings, Direction direction);

// The values that the field takes in the most cases, the commonest first. Those that hold an identity drawn from the
// seed are left out, since no broker could hard-code them.
std::vector<Json> commonest_values(const Recordings& recordings, const Field& field, std::size_t how_many);

}  // namespace faulty
