// A stage's settings are those that all its cases live with, and other stages' cases can too. A case's own settings are
// there to change what a broker does, as log.retention.bytes=0 does, and would fail more cases than they let run.
#include "tester/remote/advice.hpp"

#include <fmt/format.h>

#include <deque>

#include "tester/course/paths.hpp"
#include "tester/launch/interrupt.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

struct Candidate {
  const StageCases* stage;
  const Case* each;
};

// It only sizes an internal topic, which no other case uses.
bool disturbs_no_other_case(std::string_view key) { return key.starts_with("transaction.state.log."); }

// Where two stages differ, the value that more cases want.
Json most_wanted_settings(const std::vector<Candidate>& candidates, const Json& described) {
  std::map<std::string, std::map<std::string, std::size_t>> votes;
  for (const auto& [stage, each] : candidates) {
    for (const auto& item : stage->settings.items()) ++votes[item.key()][plain_text(item.value())];
    for (const UnmetSetting& own : unmet_settings(each->settings, described)) {
      if (own.actual && disturbs_no_other_case(own.key)) ++votes[own.key][own.recorded];
    }
  }
  Json wanted = Json::object();
  for (const auto& [key, values] : votes)
    wanted[key] = std::ranges::max_element(values, {}, [](const auto& vote) { return vote.second; })->first;
  return wanted;
}

// What DescribeConfigs would say after the changes. Of two entries with one name, the later counts.
Json described_after(Json described, const UnmetSettings& changes) {
  Json configs = Json::array();
  for (const UnmetSetting& change : changes) configs.push_back({{"Name", change.key}, {"Value", change.recorded}});
  described["Results"].push_back({{"Configs", configs}});
  return described;
}

struct Forecast {
  std::size_t judged = 0;
  std::size_t judged_if_empty = 0;  // further cases, on a broker without topics
};

Forecast forecast(const std::vector<Candidate>& candidates, const Json& described, bool has_topics) {
  Forecast counts;
  for (const auto& [stage, each] : candidates) {
    UnmetSettings unmet = unmet_settings(stage->settings, described);
    std::erase_if(unmet,
                  [&, own = &each->settings](const UnmetSetting& setting) { return own->contains(setting.key); });
    if (!unmet.empty() || !unmet_needs(*stage, *each, described).empty()) continue;
    ++(has_topics && needs_empty_broker(*each) ? counts.judged_if_empty : counts.judged);
  }
  return counts;
}

std::string advice_text(const UnmetSettings& changes, Forecast counts, std::size_t candidates, std::size_t all) {
  std::string text = fmt::format("\n# With these lines in server.properties, {} of the {} can be judged.\n",
                                 counts.judged, counted(all, "case"));
  if (counts.judged_if_empty > 0)
    text += fmt::format("# So can {} more, if the broker starts with no topics.\n", counts.judged_if_empty);
  if (const std::size_t apart = candidates - counts.judged - counts.judged_if_empty; apart > 0)
    text += fmt::format("# Left out: {} whose settings would upset other cases, or the broker.\n", apart);
  if (all > candidates)
    text += fmt::format("# Left out: {} for which the tester must launch the broker.\n", all - candidates);
  for (const UnmetSetting& change : changes) text += printable(change.key + "=" + change.recorded) + "\n";
  return text + "\n";
}

bool wanted_a_setting(const StageResult& stage) {
  return std::ranges::any_of(stage.cases, [](const CaseResult& each) { return is_needs_text(each.message); });
}

}  // namespace

std::string settings_advice(const Course& course, const RunResult& run, const CaseFilter& filter,
                            const RemoteBroker& broker) try {
  if (std::ranges::none_of(run.stages, wanted_a_setting)) return "";
  std::deque<StageCases> stages;
  std::vector<Candidate> candidates;
  std::size_t all = 0;
  std::size_t judged = 0;
  for (const StageResult& result : run.stages) {
    const StageCases& stage = stages.emplace_back(load_cases(course, course.stage(result.slug)));
    for (const auto& launch : plan_launches(stage, filter)) {
      for (const Case* each : launch) {
        if (why_never_remote(*each).empty()) candidates.push_back({&stage, each});
      }
    }
    all += result.cases.size();
    judged += result.cases.size() - result.count(Status::skipped);
  }
  const InterruptsDeferred until_it_is_done;
  RemoteWorld world(broker);
  const Json described = world.described_settings();
  const UnmetSettings changes = unmet_settings(most_wanted_settings(candidates, described), described);
  const Forecast counts = forecast(candidates, described_after(described, changes), world.has_topics());
  if (changes.empty() || counts.judged + counts.judged_if_empty <= judged) return "";
  return advice_text(changes, counts, candidates.size(), all);
} catch (const BrokerFault&) {
  return "";  // the broker has gone, which the run has said already
}

}  // namespace tester
