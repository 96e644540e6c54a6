// Reading a faults file, and stepping through its rules.
#include <gmock/gmock.h>

#include "reference_broker/faults/playbook.hpp"
#include "reference_broker/faults/script_value.hpp"
#include "tests/support/paths.hpp"

namespace broker::faults {
namespace {

using protocol::ApiKey;

const BrokerFacts some_broker{
    1, {ApiKey::produce, ApiKey::heartbeat, ApiKey::delete_groups, ApiKey::share_group_heartbeat}};

Script script_of(const std::string& text) { return parse_script(text, "dir/f.yml", some_broker); }

std::string complaint_about(const std::function<void()>& reading) {
  try {
    reading();
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return "";
}

std::string replaced(const std::string& text, char wanted, const std::string& by) {
  std::string changed;
  for (const char letter : text) changed += letter == wanted ? by : std::string(1, letter);
  return changed;
}

TEST(FaultsFile, ReadsTheSameHoweverItIsSaved) {
  const std::string plain =
      "log: seen.jsonl\nrules:\n  - api: Produce\n    topic: orders\n    outcomes:\n"
      "      - {error: NOT_ENOUGH_REPLICAS, times: 2}\n      - silence\n";
  for (const std::string& text :
       {plain, "\xef\xbb\xbf" + plain, replaced(plain, '\n', "\r\n"), replaced(plain, '\n', "\r"),
        replaced(plain, '\n', " \t\n"), replaced(plain, '\n', "  # why\n"), plain.substr(0, plain.size() - 1),
        plain + "---\n", replaced(plain, ' ', "\u00a0")}) {
    SCOPED_TRACE(text);
    const Script script = script_of(text);
    EXPECT_EQ(script.log, "dir/seen.jsonl");
    const Rule& rule = script.rules.at(0);
    EXPECT_EQ(rule.line, 3);
    EXPECT_EQ(rule.topic, "orders");
    EXPECT_EQ(rule.outcomes.at(0).error, protocol::ErrorCode{19});
    EXPECT_EQ(rule.outcomes.at(0).times, 2);
    EXPECT_EQ(rule.outcomes.at(1).action, Action::silence);
  }
}

TEST(FaultsFile, MayBeEmpty) {
  for (const char* text : {"", "# nothing yet\n", "rules:\nnodes: []\n"}) EXPECT_TRUE(script_of(text).rules.empty());
}

TEST(FaultsFile, NamesTheLineAndTheCauseOfAMistake) {
  const std::string rule = "rules:\n- api: Produce\n";
  const std::string outcome = rule + "  outcomes:\n  - ";
  const std::vector<std::pair<std::string, std::string>> mistakes = {
      {"\nrule: []", "line 2: unknown key \"rule\". Did you mean rules?"},
      {"rules:\n- outcomes: [serve]\n  api: Prodce", "line 3: unknown API \"Prodce\". Did you mean Produce?"},
      {"rules:\n- api: EndTxn", "line 2: this broker does not serve EndTxn"},
      {"rules:\n- topic: a", "line 2: this entry needs the key api"},
      {rule, "line 2: this entry needs the key outcomes"},
      {rule + "  outcomes: []", "line 3: a rule needs at least one outcome"},
      {rule + "  api: Produce", "line 3: \"api\" is given twice"},
      {rule + "  group: g", "line 3: Produce cannot be matched by group"},
      {rule + "  topic:\n  outcomes: [serve]", "line 3: \"topic\" needs a single value"},
      {rule + "  topic: a*", "line 3: no topic can have the name \"a*\""},
      {rule + "  client_id: \u201cme\u201d", "has a curly quote"},
      {rule + "  client_id: \u00abme\u00bb", "has a curly quote"},
      {rule + "  node: 2", "line 3: there is no node 2"},
      {"nodes:\n\t- id: 2", "The file has a tab"},
      {rule + "  client_id: caf\xe9", "line 3: this is not text in UTF-8"},
      {rule + "  topic: a: b", "line 3: this is not YAML"},
      {outcome + "error: NOT_CORDINATOR", "line 4: unknown error \"NOT_CORDINATOR\". Did you mean NOT_COORDINATOR?"},
      {outcome + "NOT_COORDINATOR", "line 4: write this as `error: NOT_COORDINATOR`"},
      {outcome + "error: 0", "line 4: for normal service"},
      {outcome + "disconect", "line 4: unknown outcome \"disconect\". Did you mean disconnect?"},
      {outcome + "delay_ms: 5s", "line 4: \"delay_ms\" takes a whole number from 0 to 2147483647, not \"5s\""},
      {outcome + "{do: silence, error: 7}", "line 4: an error needs a reply"},
      {outcome + "{times: forever}\n  - serve", "line 5: the outcome before this never ends"},
      {outcome + "move_to: 1", "line 4: move_to moves the rule's topic or group"},
      {"nodes:\n- {id: 1, port: 5}", "line 2: node 1 is the broker itself"},
      {"nodes:\n- {id: 2, port: 5}\n- {id: 3, port: 5}", "line 3: node 2 has this port already"},
      {"nodes:\n- {id: 2}\n- {id: 2}", "line 3: node 2 is given twice"},
      {"nodes:\n- {id: 2, leads: {a: 0}}\n- {id: 3, leads: {a: [1, 0]}}", "line 3: node 2 leads this already"},
      {"nodes:\n- {id: 2, down: maybe}", "line 2: \"down\" is true or false"},
      {"rules: []\n---\nnodes: []", "line 3: a second YAML document"},
      {"\n{rules: []},", "line 2: this is not YAML: \"a comma outside any brackets\""},
      {std::string(10'000, '['), "this is not YAML"},
  };
  for (const auto& mistake : mistakes) {
    EXPECT_THAT(complaint_about([&] { script_of(mistake.first); }),
                testing::AllOf(testing::StartsWith("dir/f.yml, line "), testing::HasSubstr(mistake.second)));
  }
}

TEST(FaultsFile, IsRefusedPastItsLimits) {
  const std::string rule = "&r {api: Produce, outcomes: [" + replaced(std::string(400, '.'), '.', "serve,") + "]}";
  EXPECT_THAT(
      complaint_about([&] { script_of("rules: [" + rule + replaced(std::string(400, '.'), '.', ",*r") + "]"); }),
      testing::HasSubstr("may have 100000 values"));

  const support::ScratchDirectory directory;
  const auto file = directory / "f.yml";
  EXPECT_THAT(complaint_about([&] { read_script(file, some_broker); }), testing::HasSubstr("No such file"));
  EXPECT_THAT(complaint_about([&] { read_script(file.parent_path(), some_broker); }), testing::HasSubstr("directory"));
  tester::write_file(file, std::string(max_script_bytes + 1, '#'));
  EXPECT_THAT(complaint_about([&] { read_script(file, some_broker); }), testing::HasSubstr("may have 1048576 bytes"));
  tester::write_file(file, "log: f.yml");
  EXPECT_THAT(complaint_about([&] { read_script(file, some_broker); }), testing::HasSubstr("this very file"));
}

// What each of these groups gets, as an error code; 0 where no rule takes it.
std::vector<int> errors_for(Playbook& playbook, const std::vector<std::string>& groups, protocol::NodeId node = 1,
                            const std::optional<std::string>& client_id = "me") {
  std::vector<Subject> subjects(groups.size());
  for (std::size_t i = 0; i < groups.size(); ++i) subjects[i].group = groups[i];
  std::vector<int> errors(groups.size());
  for (const Play& play : playbook.play(ApiKey::delete_groups, node, client_id, subjects)) {
    for (const std::size_t i : play.subjects) errors[i] = static_cast<int>(play.outcome->error.value());
  }
  return errors;
}

TEST(Playbook, StepsOnceARequestAndThenGivesWayToTheNextRule) {
  Playbook playbook(script_of("rules:\n"
                              "- {api: Heartbeat, outcomes: [{error: 9}]}\n"
                              "- {api: DeleteGroups, group: a, outcomes: [{error: 1, times: 2}, {error: 2}]}\n"
                              "- {api: DeleteGroups, outcomes: [{error: 3}, {error: 4}]}\n")
                        .rules);
  EXPECT_THAT(errors_for(playbook, {"a"}), testing::ElementsAre(1));
  EXPECT_THAT(errors_for(playbook, {"b", "a", "c"}), testing::ElementsAre(3, 1, 3));
  EXPECT_THAT(errors_for(playbook, {"a"}), testing::ElementsAre(2));
  EXPECT_THAT(errors_for(playbook, {"a"}), testing::ElementsAre(4));
  EXPECT_THAT(errors_for(playbook, {"a"}), testing::ElementsAre(0));
}

TEST(Playbook, MatchesOnlyWhereEveryConditionHolds) {
  Playbook playbook(
      script_of("nodes: [{id: 2}]\n"
                "rules: [{api: DeleteGroups, node: 2, client_id: me, outcomes: {error: 1, times: forever}}]")
          .rules);
  EXPECT_THAT(errors_for(playbook, {"a"}, 1, "me"), testing::ElementsAre(0));
  EXPECT_THAT(errors_for(playbook, {"a"}, 2, "you"), testing::ElementsAre(0));
  EXPECT_THAT(errors_for(playbook, {"a"}, 2, std::nullopt), testing::ElementsAre(0));
  for (int i = 0; i < 3; ++i) EXPECT_THAT(errors_for(playbook, {"a"}, 2, "me"), testing::ElementsAre(1));
}

}  // namespace
}  // namespace broker::faults
