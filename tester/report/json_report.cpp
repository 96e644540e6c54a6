#include "tester/report/json_report.hpp"

#include <cmath>

namespace tester {
namespace {

Json broken_promise_json(const BrokenPromise& broken) {
  Json proof = Json::array();
  for (const ShownOperation& each : broken.proof) {
    proof.push_back({{"number", each.number},
                     {"client", each.client},
                     {"request", each.request},
                     {"reply", each.is_answered ? Json(each.reply) : Json()},
                     {"sent_us", each.sent.count()},
                     {"answered_us", each.is_answered ? Json(each.ended.count()) : Json()}});
  }
  return {{"promise", broken.promise}, {"how", broken.how}, {"operations", broken.operations}, {"proof", proof}};
}

}  // namespace

Json json_report(const RunResult& run) {
  Json stages = Json::array();
  for (const StageResult& stage : run.stages) {
    Json cases = Json::array();
    for (const CaseResult& each : stage.cases) {
      Json entry{{"name", each.name}, {"status", name_of(each.status)}, {"message", each.message}};
      if (!each.diagnosis.empty()) entry["diagnosis"] = each.diagnosis;
      if (each.status == Status::failed && !each.transcript.empty() && each.transcript.back().request)
        entry["request"] = protocol::to_hex(each.transcript.back().request->frame);
      if (!each.file.empty()) entry["file"] = each.file;
      if (!each.by_hand.empty()) entry["by_hand"] = each.by_hand;
      if (!each.void_attempts.empty()) entry["void_attempts"] = each.void_attempts;
      if (each.is_undecided) entry["undecided"] = true;
      if (each.broken_promise) entry["broken_promise"] = broken_promise_json(*each.broken_promise);
      cases.push_back(std::move(entry));
    }
    stages.push_back({{"slug", stage.slug},
                      {"status", name_of(stage.status)},
                      {"seconds", std::round(stage.seconds * 1000) / 1000},
                      {"cases", std::move(cases)}});
    if (stage.rounds > 1) stages.back().update({{"rounds", stage.rounds}, {"seed", stage.last_seed(run.seed)}});
  }
  return {{"schema", 1}, {"seed", run.seed}, {"kafka", run.kafka}, {"stages", std::move(stages)}};
}

}  // namespace tester
