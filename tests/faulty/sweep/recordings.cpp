#include "tests/faulty/sweep/recordings.hpp"

#include "tester/course/paths.hpp"
#include "tester/judge/fields.hpp"
#include "tester/launch/seed.hpp"
#include "tester/play/player.hpp"
#include "tester/record/recorded_world.hpp"
#include "tests/support/paths.hpp"

namespace faulty {
namespace {

void add_fields(const Field& owner, std::span<const protocol::FieldSchema> members, std::vector<Field>& fields) {
  for (const protocol::FieldSchema& member : members) {
    const Field field{owner.direction, owner.api, tester::path_below(owner.path, member.name), &member};
    fields.push_back(field);
    add_fields(field, member.members, fields);
  }
}

bool holds_an_identity(const std::string& text, const tester::Symbols& drawn) {
  return drawn.symbolise(text) != text || std::ranges::any_of(drawn.values(), [&](const auto& symbol) {
           return symbol.first.starts_with("id.") && text.find(tester::plain_text(symbol.second)) != std::string::npos;
         });
}

}  // namespace

Recordings::Recordings(const tester::Course& course) {
  for (const tester::Stage& stage : course.stages()) add_stage(course, stages_.emplace_back(load_cases(course, stage)));
}

void Recordings::add_stage(const tester::Course& course, const tester::StageCases& stage) {
  tester::RecordedWorld world(support::checkout() / "fixtures" / stage.stage->slug);
  const tester::BrokerIdentity kafka = tester::launched_broker(tester::recording_seed, world.port());
  for (const auto& launch : plan_launches(stage)) {
    for (const tester::Case* each : launch) {
      tester::Symbols symbols(stage, *each, tester::recording_seed, with_settings(kafka, stage, *each));
      recordings_.push_back({&stage, each, {stage, *each, load_fixture(course.files(), *stage.stage, *each)}, symbols});
      Recording& recording = recordings_.back();
      play_case(world, symbols, recording.transcript, [&](const tester::Step& step) {
        auto& bound = recording.bound_at[recording.transcript.size() - 1];
        std::ranges::copy_if(symbols.values(), std::inserter(bound, bound.end()),
                             [](const auto& symbol) { return symbol.first.starts_with("bound."); });
        tester::Event& event = recording.transcript.back();
        const auto mismatch = recording.judge.check(step, recording.transcript, symbols);
        if (mismatch && step.reply().synthetic_reason.empty())
          throw tester::RigError(recording.name() + " fails its own recording: " + mismatch->message);
        if (mismatch) {
          event.received = event.kafka_reply;
          dissect_reply(event);
        }
        return true;
      });
    }
  }
}

std::vector<const Json*> Field::values_in(const tester::Event& event) const {
  if (!event.request || event.request->schema == nullptr || event.request->api() != api) return {};
  if (direction == Direction::requests) return tester::select(event.request->body, path);
  return event.is_reply_to(api) && !event.superseded ? tester::select(event.reply.body, path)
                                                     : std::vector<const Json*>();
}

std::vector<Field> fields_of(const Recordings& recordings, Direction direction) {
  std::set<protocol::ApiKey> apis;
  for (const Recording& recording : recordings.all()) {
    for (const tester::Event& event : recording.transcript)
      if (event.outcome == tester::Outcome::reply && event.request->schema != nullptr)
        apis.insert(event.request->api());
  }
  std::vector<Field> fields;
  for (const protocol::ApiKey api : apis) {
    const auto* schema = direction == Direction::requests ? request_schema(api) : response_schema(api);
    add_fields({direction, api, "", nullptr}, schema->fields, fields);
    std::erase_if(fields, [&](const Field& field) {
      const protocol::Versions present = field.schema->layout.present;
      return field.api == api && (present.last < schema->versions.first || present.first > schema->versions.last);
    });
  }
  return fields;
}

std::vector<Json> commonest_values(const Recordings& recordings, const Field& field, std::size_t how_many) {
  std::map<std::string, std::size_t> cases_by_text;
  for (const Recording& recording : recordings.all()) {
    std::set<std::string> texts;
    for (const tester::Event& event : recording.transcript)
      for (const Json* value : field.values_in(event)) texts.insert(protocol::to_text(*value));
    for (const std::string& text : texts)
      if (!holds_an_identity(text, recording.drawn)) ++cases_by_text[text];
  }
  std::vector<std::pair<std::string, std::size_t>> ranked(cases_by_text.begin(), cases_by_text.end());
  std::ranges::stable_sort(ranked, std::greater(), [](const auto& entry) { return entry.second; });
  std::vector<Json> values;
  for (std::size_t i = 0; i < std::min(how_many, ranked.size()); ++i) values.push_back(Json::parse(ranked[i].first));
  return values;
}

}  // namespace faulty
