// Judges a case's outcomes against its fixture.
#pragma once

#include "tester/identity/symbols.hpp"
#include "tester/transcript/result.hpp"

namespace tester {

class Judge {
 public:
  // Throws RigError if the fixture does not have exactly the case's judged steps.
  Judge(const StageCases& stage, const Case& judged, Json fixture);

  // Judges the transcript's last event, and puts Kafka's side of it into that event. `symbols` changes only when the
  // event passes, so after a failure the judge can be asked again about other bytes.
  std::optional<Mismatch> check(const Step& step, Transcript& transcript, Symbols& symbols) const;

 private:
  std::optional<Mismatch> check_outcome(const Json& expected, const Step& step, const Transcript& transcript,
                                        Symbols& symbols) const;
  std::optional<Mismatch> check_body(const Json& expected, const Step& step, const Transcript& transcript,
                                     Symbols& symbols) const;

  const StageCases& stage_;
  std::map<std::size_t, Json> expected_;  // by step
};

// Throws RigError if the file is missing or is not JSON.
Json load_fixture(const CourseFiles& files, const Stage& stage, const Case& judged);

}  // namespace tester
