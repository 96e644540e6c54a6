#include "tester/play/judge_case.hpp"

#include "tester/diagnose/diagnose.hpp"
#include "tester/judge/judge.hpp"
#include "tester/play/narration.hpp"
#include "tester/play/player.hpp"

namespace tester {
namespace {

// Each repair that is tried costs a decoding of the reply.
constexpr std::size_t max_repaired_bytes = 256 * 1024;

Step without_timing(Step step) {
  if (auto* send = std::get_if<SendStep>(&step.kind)) send->reply.timed.reset();
  if (auto* raw = std::get_if<RawStep>(&step.kind)) raw->reply.timed.reset();
  if (auto* await = std::get_if<AwaitStep>(&step.kind)) await->reply.timed.reset();
  return step;
}

Diagnosis find_cause(const Judge& judge, const Step& step, const Symbols& symbols, const fs::path& log_directory,
                     const CaseResult& result) {
  Transcript retrial = result.transcript;
  // The time that was spent waiting for bytes that a wrong size had promised is not the reply's fault.
  const Step untimed = without_timing(step);
  const auto would_pass = [&](const Bytes& frame) {
    if (frame.size() > max_repaired_bytes) return false;
    Event& event = retrial.back();
    event.outcome = Outcome::reply;
    event.received = frame;
    event.surplus.clear();
    dissect_reply(event);
    Symbols scratch = symbols;
    return !judge.check(untimed, retrial, scratch);
  };
  return diagnose({result.transcript, *result.mismatch, step, symbols, log_directory, would_pass});
}

}  // namespace

void judge_case(const CourseFiles& course, const StageCases& stage, World& world, Symbols& symbols,
                const fs::path& log_directory, CaseResult& result) {
  const Judge judge(stage, symbols.owner(), load_fixture(course, *stage.stage, symbols.owner()));
  result.given = narrate_given(course, stage, symbols, !log_directory.empty());
  play_case(world, symbols, result.transcript, [&](const Step& step) {
    if (step.is<DiskStep>() && log_directory.empty()) {
      result.transcript.pop_back();
      return true;
    }
    result.mismatch = judge.check(step, result.transcript, symbols);
    narrate_outcome(stage, step, result.mismatch, symbols, result.transcript.back());
    if (!result.mismatch) return true;
    result.message = result.mismatch->message;
    const Diagnosis diagnosis = find_cause(judge, step, symbols, log_directory, result);
    result.diagnosis = diagnosis.cause;
    result.mismatch->repair = diagnosis.repair;
    result.mismatch->is_delay_explained = diagnosis.explains_delay;
    return false;
  });
  result.status = result.mismatch ? Status::failed : Status::passed;
}

}  // namespace tester
