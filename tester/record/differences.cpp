#include "tester/record/differences.hpp"

#include <fmt/format.h>

#include "tester/judge/fields.hpp"
#include "tester/judge/judge.hpp"

namespace tester {
namespace {

constexpr const char* absent = "absent";

// A value in a step's entry of a fixture.
struct Spot {
  std::string shown;
  std::string rule_path;
  const protocol::FieldSchema* field = nullptr;  // null where no schema describes it
  std::span<const protocol::FieldSchema> members;
  Rule rule;
  bool is_ignored = false;  // by its rule, or by that of a field around it
  bool is_beside_other_error = false;
};

std::string cut_short(const std::string& text) {
  constexpr std::size_t longest = 120;
  return text.size() <= longest ? text : fmt::format("{:.{}}…", text, longest);
}

std::string shown_at(const Spot& spot, const Json& value) {
  return spot.field != nullptr && value.is_number() ? show_value(*spot.field, value) : cut_short(to_text(value));
}

// Two long texts may differ only after the place where they are cut, so most of a start that they share is dropped.
std::pair<std::string, std::string> shown_pair(const Spot& spot, const Json& before, const Json& now) {
  constexpr std::ptrdiff_t context = 40;
  const std::string old_text = to_text(before);
  const std::string new_text = to_text(now);
  const std::ptrdiff_t shared = std::ranges::mismatch(old_text, new_text).in1 - old_text.begin();
  if (shared < 2 * context) return {shown_at(spot, before), shown_at(spot, now)};
  const auto rest_of = [&](const std::string& text) { return "…" + cut_short(text.substr(shared - context)); };
  return {rest_of(old_text), rest_of(new_text)};
}

// Walks a step's entry as it was before and as it is now. To learn whether one difference would fail a broker, it puts
// the old value into the new entry for a moment, and has the recording judged against that.
class StepComparison {
 public:
  StepComparison(RuleBook rules, std::function<bool()> now_fails)
      : rules_(std::move(rules)), now_fails_(std::move(now_fails)) {}

  std::vector<Difference> compare(const Event& event, const Json& before, Json& now) {
    for (const char* key : {"request", "disk", "outcome", "layout", "synthetic", "timing"}) {
      const Json old_value = before.value(key, Json());
      const Json new_value = now.value(key, Json());
      if (old_value != new_value) note({key}, plain_text(old_value), plain_text(new_value), true);
    }
    if (before.value("request", Json()) != now.value("request", Json())) return std::move(found_);  // another schema
    const auto both_have = [&](const char* key) { return before.contains(key) && now.contains(key); };
    if (both_have("files")) compare_values({}, before["files"], now["files"]);
    if (both_have("bytes")) compare_values({"bytes"}, before["bytes"], now["bytes"]);
    if (both_have("body"))
      compare_values({.members = protocol::response_schema(event.request->api())->fields}, before["body"], now["body"]);
    return std::move(found_);
  }

 private:
  void compare_values(const Spot& spot, const Json& before, Json& now) {
    if (before == now) return;
    if (before.is_object() && now.is_object()) return compare_members(spot, before, now);
    const auto has_structs = [](const Json& list) { return !list.empty() && list.front().is_object(); };
    if (before.is_array() && now.is_array() && (has_structs(before) || has_structs(now)))
      return compare_entries(spot, before, now);
    const auto [old_text, new_text] = shown_pair(spot, before, now);
    note(spot, old_text, new_text, fails_with(spot, now, before));
  }

  void compare_members(Spot spot, const Json& before, Json& now) {
    for (const protocol::FieldSchema& field : spot.members) {
      const std::string name(field.name);
      spot.is_beside_other_error |= field.is_error_code() && before.value(name, Json()) != now.value(name, Json());
    }
    for (const auto& item : before.items()) {
      const Spot member = member_of(spot, item.key(), before);
      if (now.contains(item.key())) {
        compare_values(member, item.value(), now[item.key()]);
      } else {
        note(member, shown_at(member, item.value()), absent, true);
      }
    }
    for (const auto& item : now.items()) {
      const Spot member = member_of(spot, item.key(), before);
      if (!before.contains(item.key())) note(member, absent, shown_at(member, item.value()), true);
    }
  }

  void compare_entries(const Spot& spot, const Json& before, Json& now) {
    std::vector<bool> is_paired(now.size());
    for (std::size_t i = 0; i < before.size(); ++i) {
      const Spot entry = entry_of(spot, before, i);
      if (const auto partner = partner_of(spot, before[i], now, is_paired)) {
        is_paired[*partner] = true;
        compare_values(entry, before[i], now[*partner]);
        continue;
      }
      Json longer = now;
      longer.push_back(before[i]);
      note(entry, shown_entry(spot, before[i]), absent, fails_with(spot, now, longer));
    }
    for (std::size_t i = 0; i < now.size(); ++i) {
      if (is_paired[i]) continue;
      Json shorter = now;
      shorter.erase(i);
      const bool fails = fails_with(spot, now, shorter);
      note(entry_of(spot, now, i), absent, shown_entry(spot, now[i]), fails);
    }
  }

  static std::vector<std::string> keys_of(const Spot& list) {
    return list.field == nullptr ? std::vector<std::string>() : key_fields(*list.field, list.rule);
  }

  // Its key is in the field's name already.
  static std::string shown_entry(const Spot& list, const Json& entry) {
    return keys_of(list).empty() ? shown_at({}, entry) : "present";
  }

  // An equal entry, or else the first with the same keys. Entries with no keys pair off in their order.
  static std::optional<std::size_t> partner_of(const Spot& list, const Json& entry, const Json& others,
                                               const std::vector<bool>& is_paired) {
    const std::vector<std::string> keys = keys_of(list);
    std::optional<std::size_t> first;
    for (std::size_t i = 0; i < others.size(); ++i) {
      if (is_paired[i]) continue;
      if (keys.empty() || others[i] == entry) return i;
      const auto is_same = [&](const auto& key) { return entry.value(key, Json()) == others[i].value(key, Json()); };
      if (!first && std::ranges::all_of(keys, is_same)) first = i;
    }
    return first;
  }

  Spot member_of(Spot spot, const std::string& name, const Json& beside) const {
    spot.shown = path_below(spot.shown, name);
    spot.field = protocol::find_field(spot.members, name);
    if (spot.field == nullptr) return spot;
    spot.members = spot.field->members;
    spot.rule_path = path_below(spot.rule_path, name);
    spot.rule = rules_.for_field(spot.rule_path, beside);
    spot.is_ignored |= spot.rule.is == Comparison::ignored;
    return spot;
  }

  // By its name where it has one, or else by its number.
  static Spot entry_of(Spot list, const Json& entries, std::size_t index) {
    std::string label = std::to_string(index);
    for (const std::string& key : keys_of(list)) {
      const Json value = entries[index].value(key, Json());
      if (value.is_number()) label = key + "=" + show_value(*protocol::find_field(list.members, key), value);
      if (!value.is_string() || plain_text(value).empty()) continue;
      label = plain_text(value);
      break;
    }
    list.shown += fmt::format("[{}]", label);
    list.field = nullptr;
    return list;
  }

  // Rules excuse much beside an error. Where that error is new, a trial would go by rules that the fixture does not.
  bool fails_with(const Spot& spot, Json& place, Json value) const {
    if (spot.is_beside_other_error && (spot.field == nullptr || !spot.field->is_error_code())) return !spot.is_ignored;
    std::swap(place, value);
    const bool fails = now_fails_();
    std::swap(place, value);
    return fails;
  }

  void note(const Spot& spot, std::string before, std::string now, bool fails) {
    found_.push_back({.field = spot.shown,
                      .rule_path = spot.rule_path,
                      .before = std::move(before),
                      .now = std::move(now),
                      .fails = fails});
  }

  RuleBook rules_;
  std::function<bool()> now_fails_;
  std::vector<Difference> found_;
};

Json* entry_of_step(Json& fixture, const Step& step) {
  Json& entries = fixture["steps"];
  const auto is_its = [&](const Json& entry) {
    return entry.is_object() && entry.value("step", Json()) == step.number;
  };
  const auto found = std::find_if(entries.begin(), entries.end(), is_its);
  return found == entries.end() ? nullptr : &*found;
}

// `fresh` is the fixture that the recording itself gives, and `before` the other's entry for this step.
std::vector<Difference> differences_at(const StageCases& stage, const Step& step, Json before, Json& fresh,
                                       Transcript& transcript, const Symbols& symbols) {
  const auto mismatch_now = [&]() -> std::string {
    Symbols scratch = symbols;
    const auto mismatch = Judge(stage, symbols.owner(), fresh).check(step, transcript, scratch);
    return mismatch ? mismatch->message : "";
  };
  // A reply may fail even against its own description: by an invariant, or because the step is synthetic.
  const std::string own_mismatch = mismatch_now();
  Json& now = *entry_of_step(fresh, step);
  const auto& request = transcript.back().request;
  const bool has_rules = request && request->schema != nullptr;
  StepComparison comparison(has_rules ? stage.rules_for(symbols.owner(), step, request->api()) : RuleBook(),
                            [&] { return mismatch_now() != own_mismatch; });
  std::vector<Difference> found = comparison.compare(transcript.back(), before, now);
  if (std::ranges::any_of(found, &Difference::fails)) return found;

  if (now.size() != before.size())
    return {{.field = "the fixture", .before = "of another kind", .now = "recorded", .fails = true}};
  std::swap(now, before);
  const std::string mismatch_of_all = mismatch_now();
  std::swap(now, before);
  if (!mismatch_of_all.empty() && step.reply().synthetic_reason.empty())
    found.push_back({.field = "the whole reply", .before = "right", .now = mismatch_of_all, .fails = true});
  if (found.empty() && now != before)
    found.push_back({.field = "the order of entries", .before = "one", .now = "another"});
  return found;
}

bool has_todays_steps(const Case& each, Json& fixture) {
  const auto fits = [&](const Step& step) { return step.is_judged() == (entry_of_step(fixture, step) != nullptr); };
  return fixture["steps"].is_array() && std::ranges::all_of(each.steps, fits) &&
         std::ranges::count_if(each.steps, &Step::is_judged) == std::ssize(fixture["steps"]);
}

}  // namespace

std::vector<Difference> find_differences(const StageCases& stage, const Fixtures& fixtures, const fs::path& folder,
                                         Seed seed) {
  std::vector<Difference> all;
  Fixtures comparable;
  for (const Case& each : stage.cases) {
    const bool is_stored = fixtures.contains(each.name);
    if (Json stored = is_stored ? fixtures.at(each.name) : Json(); has_todays_steps(each, stored)) {
      comparable[each.name] = std::move(stored);
    } else {
      all.push_back({.case_name = each.name,
                     .field = "the fixture",
                     .before = is_stored ? "of other steps" : absent,
                     .now = "recorded",
                     .fails = true});
    }
  }
  Fixtures fresh = describe_recording(stage, folder, seed, "");
  replay_stage(stage, folder, seed, [&](const Step& step, Transcript& transcript, Symbols& symbols) {
    const std::string& name = symbols.owner().name;
    if (!comparable.contains(name)) return;
    const Json& before = *entry_of_step(comparable[name], step);
    for (Difference& each : differences_at(stage, step, before, fresh[name], transcript, symbols)) {
      const auto& request = transcript.back().request;
      each.case_name = name;
      each.step = step.number;
      each.subject = !request ? "disk" : request->schema == nullptr ? "raw" : protocol::name_of(request->api());
      all.push_back(std::move(each));
    }
    // This notes the values that Kafka chose, for the steps that follow.
    Judge(stage, symbols.owner(), fresh[name]).check(step, transcript, symbols);
  });
  return all;
}

}  // namespace tester
