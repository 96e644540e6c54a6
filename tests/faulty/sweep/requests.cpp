// The sweep of request fields.
#include "tests/faulty/run_tester.hpp"
#include "tests/faulty/sweep/sweep.hpp"
#include "tests/support/paths.hpp"

namespace faulty {
namespace {

// The cases that send something other than the constant. Those that send the most different values come first, since
// they are likely to be about this field.
std::vector<const Recording*> cases_that_differ(const Recordings& recordings, const Field& field,
                                                const Json& constant) {
  std::multimap<std::size_t, const Recording*, std::greater<>> by_variety;
  for (const Recording& recording : recordings.all()) {
    std::set<std::string> values;
    for (const tester::Event& event : recording.transcript)
      for (const Json* value : field.values_in(event)) values.insert(protocol::to_text(*value));
    if (values.size() > values.count(protocol::to_text(constant))) by_variety.emplace(values.size(), &recording);
  }
  std::vector<const Recording*> cases;
  for (const auto& entry : by_variety) cases.push_back(entry.second);
  return cases;
}

int exit_code_of(const Fault& fault, const Recording& recording) {
  return run_tester(fault, recording.stage->stage->slug, recording.played->name).exit_code;
}

// A failure counts only if the case passes through a proxy with no fault.
bool passes_unharmed(const Recording& recording) {
  static std::map<const Recording*, bool> known;
  if (!known.contains(&recording))
    known[&recording] = exit_code_of({.name = no_fault}, recording) == tester::exit_passed;
  return known[&recording];
}

const Recording* first_to_fail(const Recordings& recordings, const Field& field, const Json& constant) {
  const support::ScratchDirectory scratch;
  const Json edit{{"request", protocol::name_of(field.api)}, {"set", field.path}, {"to", constant}};
  const Fault fault = write_fault(scratch / "fault.yml", {{"edits", Json::array({edit})}});
  for (const Recording* recording : cases_that_differ(recordings, field, constant)) {
    try {
      if (exit_code_of(fault, *recording) == tester::exit_failed && passes_unharmed(*recording)) return recording;
    } catch (const tester::RigError&) {
      continue;  // the constant is a null that one of this case's versions cannot carry
    }
  }
  return nullptr;
}

}  // namespace

Finding sweep_request_field(const Recordings& recordings, const Field& field) {
  std::vector<Json> constants{default_value(*field.schema, request_schema(field.api)->versions.last)};
  // What a struct or a batch holds is drawn from the seed, or is swept as a field of its own.
  if (field.schema->members.empty() && field.schema->type != protocol::FieldType::records) {
    for (const Json& value : commonest_values(recordings, field, 1))
      if (value != constants.front()) constants.push_back(value);
  }
  std::string catching_case;
  for (const Json& constant : constants) {
    const Recording* failed = first_to_fail(recordings, field, constant);
    if (failed == nullptr) return {false, "may always be taken for " + protocol::to_text(constant)};
    if (catching_case.empty()) catching_case = failed->name();
  }
  return {true, catching_case};
}

}  // namespace faulty
