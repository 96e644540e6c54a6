// The sweep of reply fields.
#include "protocol/reflect/compose.hpp"
#include "tester/course/paths.hpp"
#include "tests/faulty/sweep/sweep.hpp"

namespace faulty {
namespace {

// A constant that passes must pass where Kafka sends its commonest values, so it is all but surely one of them.
constexpr std::size_t constants_tried = 4;

bool would_change(const tester::Event& event, const Field& field, const Json& constant) {
  return std::ranges::any_of(field.values_in(event), [&](const Json* value) { return *value != constant; });
}

void write_constant(tester::Event& event, const Field& field, const Json& constant) {
  Json body = event.reply.body;
  for (Json* value : tester::select(body, field.path)) *value = constant;
  const protocol::Version layout = protocol::response_layout(field.api, event.request->version, event.received);
  try {
    event.received = protocol::compose_response(field.api, layout, event.reply.header, body);
    dissect_reply(event);
  } catch (const protocol::ComposeError&) {
    return;  // it is a null that this version cannot carry
  }
}

bool fails_with(const Recording& recording, const Field& field, const Json& constant) {
  const auto changes = [&](const tester::Event& event) { return would_change(event, field, constant); };
  if (std::ranges::none_of(recording.transcript, changes)) return false;
  tester::Symbols symbols = recording.drawn;
  tester::Transcript transcript;
  for (const tester::Event& recorded : recording.transcript) {
    tester::Event& event = transcript.emplace_back(recorded);
    const auto bound = recording.bound_at.find(transcript.size() - 1);
    if (bound == recording.bound_at.end()) continue;
    for (const auto& [symbol, value] : bound->second) symbols.set(symbol, value);
    if (changes(event)) write_constant(event, field, constant);
    const tester::Step& step = recording.played->steps.at(event.step - 1);
    if (recording.judge.check(step, transcript, symbols)) return true;
    const auto* send = step.as<tester::SendStep>();
    if (send != nullptr && !tester::all_hold(symbols.resolve(send->until), event.reply.body)) return true;
  }
  return false;
}

}  // namespace

Finding sweep_reply_field(const Recordings& recordings, const Field& field) {
  const auto has_it = [&](const Recording& recording) {
    return std::ranges::any_of(recording.transcript,
                               [&](const auto& event) { return !field.values_in(event).empty(); });
  };
  if (std::ranges::none_of(recordings.all(), has_it)) return {false, "no reply has it"};
  std::vector<Json> constants = commonest_values(recordings, field, constants_tried);
  const Json blank = default_value(*field.schema, response_schema(field.api)->versions.last);
  if (std::ranges::count(constants, blank) == 0) constants.push_back(blank);

  std::string catching_case;
  for (const Json& constant : constants) {
    const auto failed = std::ranges::find_if(recordings.all(),
                                             [&](const Recording& each) { return fails_with(each, field, constant); });
    if (failed == recordings.all().end()) return {false, "may always be " + protocol::to_text(constant)};
    if (catching_case.empty()) catching_case = failed->name();
  }
  return {true, catching_case};
}

}  // namespace faulty
