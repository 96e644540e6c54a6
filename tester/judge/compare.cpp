#include "tester/judge/compare.hpp"

#include <fmt/format.h>

#include "tester/course/symbol_syntax.hpp"
#include "tester/judge/fields.hpp"
#include "tester/judge/records.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

using Verdict = std::optional<Mismatch>;

// One field, as the rules name it and as it stands in each reply.
struct Place {
  std::string in_rules;
  std::string in_kafkas;
  std::string in_actual;
  std::string shown;  // with an entry's key for its index, where a list has several

  Place member(std::string_view name) const {
    return {path_below(in_rules, name), path_below(in_kafkas, name), path_below(in_actual, name),
            path_below(shown, name)};
  }
  Place entry(std::size_t kafkas, std::size_t actual, const std::string& key = "") const {
    return {in_rules, fmt::format("{}[{}]", in_kafkas, kafkas), fmt::format("{}[{}]", in_actual, actual),
            fmt::format("{}[{}]", shown, key.empty() ? std::to_string(actual) : key)};
  }
  Mismatch wrong(const std::string& reason) const { return {shown + " " + reason, in_actual, in_kafkas}; }

  // Kafka's value is of its own choosing, so there is none to set beside the broker's.
  Mismatch wrong_choice(const std::string& reason) const { return {shown + " " + reason, in_actual}; }
};

// "$chosen.member_id_2" gives "member id".
std::string kind_of_choice(const Json& symbol) {
  const std::string text = plain_text(symbol);
  const std::size_t start = text.find('.') + 1;
  return replaced(text.substr(start, text.rfind('_') - start), "_", " ");
}

bool is_null_or_empty(const Json& value) { return value.is_string() ? plain_text(value).empty() : value.empty(); }

class Comparer {
 public:
  Comparer(const RuleBook& rules, Symbols& symbols) : rules_(rules), symbols_(symbols) {}

  void keep_choices() {
    for (const auto& [symbol, value] : choices_) symbols_.set(symbol, value);
  }

  Verdict compare_struct(std::span<const protocol::FieldSchema> fields, const Place& place, const Json& expected,
                         const Json& actual) {
    // Error codes come first: where one differs, the fields beside it only follow from that.
    for (const bool wants_error_codes : {true, false}) {
      for (const protocol::FieldSchema& field : fields) {
        const std::string name(field.name);
        if (field.is_error_code() != wants_error_codes || !expected.contains(name) || !actual.contains(name)) continue;
        const Place member = place.member(name);
        const Rule rule = rules_.for_field(member.in_rules, expected);
        Verdict verdict = compare_field(field, rule, member, expected[name], actual[name]);
        if (!verdict) continue;
        // A value that Kafka chose for two fields, as a leader's own id, is wrong by differing from the other.
        for (const auto& other : expected.items()) {
          if (other.key() == name || other.value() != expected[name] ||
              !plain_text(expected[name]).starts_with("$chosen.") ||
              actual.value(other.key(), actual[name]) == actual[name])
            continue;
          return member.wrong_choice(fmt::format("is {}, and {} is {}; in Kafka's reply the two are the same",
                                                 show_value(field, actual[name]), other.key(),
                                                 show_value(field, actual[other.key()])));
        }
        return verdict;
      }
    }
    return std::nullopt;
  }

 private:
  Verdict compare_field(const protocol::FieldSchema& field, const Rule& rule, const Place& place, const Json& expected,
                        const Json& actual) {
    if (rule.is == Comparison::ignored) return std::nullopt;
    if (rule.null_is_empty == true && is_null_or_empty(expected) && is_null_or_empty(actual)) return std::nullopt;
    if (rule.is == Comparison::one_of && (expected == any_value || is_among(rule.values, expected))) {
      if (is_among(rule.values, actual)) return std::nullopt;
      return place.wrong(fmt::format("is {}; it must be one of {}", show_value(field, actual), to_text(rule.values)));
    }
    if (expected == any_value) return compare_scalar(field, rule, place, expected, actual);
    if (expected.is_null() || actual.is_null()) {
      return expected == actual ? std::nullopt : Verdict(differs(field, place, expected, actual));
    }
    if (field.is_array) return compare_array(field, rule, place, expected, actual);
    return compare_entry(field, rule, place, expected, actual);
  }

  Verdict compare_entry(const protocol::FieldSchema& field, const Rule& rule, const Place& place, const Json& expected,
                        const Json& actual) {
    if (field.type == protocol::FieldType::structure) return compare_struct(field.members, place, expected, actual);
    if (field.type != protocol::FieldType::records) return compare_scalar(field, rule, place, expected, actual);
    const auto difference = compare_records(expected, *protocol::from_hex(plain_text(actual)), *rule.is, symbols_);
    if (!difference) return std::nullopt;
    Mismatch mismatch = place.wrong(difference->message);
    mismatch.position = difference->position;
    return mismatch;
  }

  Verdict compare_scalar(const protocol::FieldSchema& field, const Rule& rule, const Place& place, const Json& expected,
                         const Json& actual) {
    const std::optional<Json> wanted = resolved(expected);
    if (rule.is == Comparison::at_least || rule.is == Comparison::at_most) {
      const Json limit = rule.value.is_null() ? wanted.value_or(actual) : symbols_.resolve(rule.value);
      const bool at_least = rule.is == Comparison::at_least;
      if (at_least ? actual >= limit : actual <= limit) return std::nullopt;
      return place.wrong(
          fmt::format("is {}; it must be at {} {}", to_text(actual), at_least ? "least" : "most", to_text(limit)));
    }
    if (!wanted) return accept_choice(field, rule, place, expected, actual);
    if (*wanted == actual) return std::nullopt;
    if (!plain_text(expected).starts_with("$chosen.")) return differs(field, place, expected, actual);
    return place.wrong(fmt::format("is {}; it should be {}, a {} that you gave earlier", show_value(field, actual),
                                   show_value(field, *wanted), kind_of_choice(expected)));
  }

  // Kafka chose a value here, so the broker may choose its own.
  Verdict accept_choice(const protocol::FieldSchema& field, const Rule& rule, const Place& place, const Json& expected,
                        const Json& actual) {
    const std::string shown = show_value(field, actual);
    if (is_among(rule.except, actual))
      return place.wrong_choice(fmt::format("is {}, which means none; Kafka sends one", shown));
    if (!rule.min.is_null() && actual < rule.min)
      return place.wrong_choice(fmt::format("is {}; it must be at least {}", shown, to_text(rule.min)));
    if (rule.is != Comparison::bound || expected == any_value) return std::nullopt;
    const auto is_taken = [&](const auto& known) {
      return known.second == actual &&
             (known.first.starts_with("chosen." + rule.kind) || known.first.starts_with("id."));
    };
    const bool is_in_this_reply = std::ranges::any_of(choices_, is_taken);
    if (is_in_this_reply || std::ranges::any_of(symbols_.values(), is_taken)) {
      return place.wrong_choice(fmt::format("is {}, a {} that {}; Kafka gives a new one here", shown,
                                            kind_of_choice(expected),
                                            is_in_this_reply ? "this reply has twice" : "you have given before"));
    }
    choices_[plain_text(expected).substr(1)] = actual;
    return std::nullopt;
  }

  Verdict compare_array(const protocol::FieldSchema& field, const Rule& rule, const Place& place, const Json& expected,
                        const Json& actual) {
    const bool has_keys = !key_fields(field, rule).empty();
    if (rule.is != Comparison::contains && !has_keys && expected.size() != actual.size())
      return differs(field, place, expected, actual);
    if (order_matters(field, rule) && !has_keys) {
      for (std::size_t i = 0; i < expected.size(); ++i) {
        if (Verdict verdict = compare_entry(field, rule, place.entry(i, i), expected[i], actual[i])) return verdict;
      }
      return std::nullopt;
    }
    std::vector<std::size_t> partners;
    if (Verdict verdict = pair_entries(field, rule, place, expected, actual, partners)) return verdict;
    if (rule.is != Comparison::contains && actual.size() > expected.size()) {
      std::size_t extra = 0;
      while (std::ranges::count(partners, extra) > 0) ++extra;
      const std::string which = label(field, rule, actual[extra]);
      return place.wrong(fmt::format(
          "has {} and Kafka's has {}: {} is too many{}", counted(actual.size(), "entry", "entries"), expected.size(),
          which.empty() ? "one" : "the one" + which, actual.size() > expected.size() + 1 ? ", among others" : ""));
    }
    if (rule.is == Comparison::ordered && !std::ranges::is_sorted(partners)) {
      return place.wrong("has the right entries in the wrong order. " + rule.reason);
    }
    return std::nullopt;
  }

  // Finds each of Kafka's entries an equal one of the broker's, whose index goes into `partners`.
  Verdict pair_entries(const protocol::FieldSchema& field, const Rule& rule, const Place& place, const Json& expected,
                       const Json& actual, std::vector<std::size_t>& partners) {
    std::vector<bool> taken(actual.size());
    for (std::size_t i = 0; i < expected.size(); ++i) {
      if (is_optional_entry(field, rule, expected[i])) continue;
      const auto key = key_of(field, rule, expected[i]);
      bool paired = false;
      for (std::size_t tried = 0; tried < actual.size() && !paired; ++tried) {
        const std::size_t j = (i + tried) % actual.size();  // most brokers keep Kafka's order
        if (taken[j] || !has_key(actual[j], key)) continue;
        const auto choices_before = choices_;
        paired = taken[j] = !compare_entry(field, rule, place.entry(i, j), expected[i], actual[j]);
        if (paired) partners.push_back(j);
        if (!paired) choices_ = choices_before;
      }
      if (paired) continue;
      if (field.members.empty()) return differs(field, place, expected, actual);
      if (const auto j = counterpart(field, rule, expected, i, actual, taken)) {
        const bool is_named = actual.size() > 1 && key && key->first != "ErrorCode" && has_key(actual[*j], key);
        const Place entry = place.entry(i, *j, is_named ? key_words(field, *key) : "");
        if (Verdict verdict = compare_entry(field, rule, entry, expected[i], actual[*j])) return verdict;
      }
      return place.wrong(fmt::format("{} Kafka's entry{}", actual.empty() ? "is empty, and so lacks" : "lacks",
                                     label(field, rule, expected[i])));
    }
    return std::nullopt;
  }

  using Key = std::optional<std::pair<std::string, Json>>;

  static bool has_key(const Json& entry, const Key& key) {
    return !key || entry.value(key->first, Json()) == key->second;
  }

  // Which of the broker's entries was meant to be Kafka's at `index`, which none equals. To compare it with another
  // would blame a field that is right. Empty if the entry is simply missing.
  std::optional<std::size_t> counterpart(const protocol::FieldSchema& array, const Rule& rule, const Json& expected,
                                         std::size_t index, const Json& actual, const std::vector<bool>& taken) const {
    const Key key = key_of(array, rule, expected[index]);
    std::optional<std::size_t> best;
    std::pair<bool, std::size_t> best_likeness;
    for (std::size_t j = 0; j < actual.size(); ++j) {
      const bool has_its_key = key && has_key(actual[j], key);
      const auto claims_it = [&](const Json& later) {
        const Key its = key_of(array, rule, later);
        return its && has_key(actual[j], its);
      };
      // With as many entries on each side, one that nothing else claims has the wrong key.
      const bool may_be_meant =
          (!key || (rule.is != Comparison::contains && actual.size() == expected.size())) &&
          std::none_of(expected.begin() + static_cast<std::ptrdiff_t>(index), expected.end(), claims_it);
      if (taken[j] || (!has_its_key && !may_be_meant)) continue;
      std::pair<bool, std::size_t> likeness{has_its_key, 0};
      for (const auto& member : expected[index].items())
        likeness.second += resolved(member.value()) == actual[j].value(member.key(), Json()) ? 1 : 0;
      if (!best || likeness > best_likeness) std::tie(best, best_likeness) = std::pair(j, likeness);
    }
    return best;
  }

  // The first of the entry's keys that has a value.
  Key key_of(const protocol::FieldSchema& array, const Rule& rule, const Json& entry) const {
    for (const std::string& key : key_fields(array, rule)) {
      const std::optional<Json> value = entry.contains(key) ? resolved(entry[key]) : std::nullopt;
      if (value && !is_null_or_empty(*value)) return std::pair{key, *value};
    }
    return std::nullopt;
  }

  // `PartitionIndex=2`. A name needs no such label, and says more than a topic's id.
  std::string key_words(const protocol::FieldSchema& array, const std::pair<std::string, Json>& key) const {
    for (const TopicSpec& topic : symbols_.owner().topics) {
      if (topic.seeded && key.second == symbols_.topic_id(topic.symbol).to_string())
        return to_text(symbols_.topic_name(topic.symbol));
    }
    const std::string value = show_value(*protocol::find_field(array.members, key.first), key.second);
    return value.starts_with('"') ? value : key.first + "=" + value;
  }

  std::string label(const protocol::FieldSchema& array, const Rule& rule, const Json& entry) const {
    Key key = key_of(array, rule, entry);
    // Where a type and a name together are the key, the name says more.
    for (const std::string& other : key_fields(array, rule)) {
      const std::optional<Json> value = entry.contains(other) ? resolved(entry[other]) : std::nullopt;
      if (key && key->second.is_number() && value && value->is_string()) key = {other, *value};
    }
    // An error code is a key only where entries cannot be told apart.
    return key && key->first != "ErrorCode" ? " for " + key_words(array, *key) : "";
  }

  std::optional<Json> resolved(const Json& expected) const {
    if (expected.is_string() && plain_text(expected).starts_with("$chosen.")) {
      if (const auto choice = choices_.find(plain_text(expected).substr(1)); choice != choices_.end())
        return choice->second;
    }
    return symbols_.try_resolve(expected);
  }

  Mismatch differs(const protocol::FieldSchema& field, const Place& place, const Json& expected,
                   const Json& actual) const {
    Json wanted = resolved(expected).value_or("a value of its choosing");
    if (wanted.is_array()) {
      for (Json& entry : wanted) entry = resolved(entry).value_or(entry);
    }
    const bool is_batches = field.type == protocol::FieldType::records && wanted.is_array();
    const std::string kafkas =
        is_batches ? counted(wanted.size(), "batch", "batches") + ", and never null" : show_value(field, wanted);
    return place.wrong(fmt::format("is {}; Kafka sends {}", show_value(field, actual), kafkas));
  }

  const RuleBook& rules_;
  Symbols& symbols_;
  std::map<std::string, Json> choices_;  // made in this reply
};

}  // namespace

std::optional<Mismatch> compare_body(const protocol::MessageSchema& schema, const Json& expected, const Json& actual,
                                     const RuleBook& rules, Symbols& symbols) {
  Comparer comparer(rules, symbols);
  Verdict verdict = comparer.compare_struct(schema.fields, {}, expected, actual);
  if (!verdict) comparer.keep_choices();
  return verdict;
}

}  // namespace tester
