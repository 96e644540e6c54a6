#include "tester/run/narration.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "protocol/record_batch.hpp"
#include "tester/course/paths.hpp"
#include "tester/judge/fields.hpp"
#include "tester/launch/prepared.hpp"
#include "tester/run/gist.hpp"
#include "tester/run/value_words.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

// A reply that took this long has waited for something.
constexpr Millis noticeable_wait{200};

// The same in nearly every reply. Each is shown only where it is what differs from Kafka's.
constexpr std::string_view dull_in_replies =
    " ThrottleTimeMs Brokers Host Port NodeId Rack ClusterId ControllerId LeaderId LeaderEpoch ReplicaNodes IsrNodes "
    " EligibleLeaderReplicas LastKnownElr LastStableOffset AbortedTransactions CurrentLeader HeartbeatIntervalMs "
    " AcquisitionLockTimeoutMs ApiKeys SupportedFeatures FinalizedFeatures FinalizedFeaturesEpoch ClientHost ClientId "
    " MemberType ConfigType Documentation ReadOnly EndpointType ";

// These tell something even where they are empty.
constexpr std::string_view telling_when_empty =
    " Records AcquiredRecords TopicPartitions Members Responses Topics Groups Partitions Value ";

// Such a value is chosen so as not to matter.
bool is_out_of_the_way(std::string_view name, const Json& value) {
  if (name.ends_with("MaxBytes")) return value >= 65'536;
  if (name.ends_with("TimeoutMs")) return name == "TimeoutMs" || value == 60'000 || value == 120'000;
  if (name == "MaxRecords" || name == "BatchSize") return value == 500;
  if (name == "Acks" || name == "ReplicaId") return value == -1;
  if (name == "ClientSoftwareName") return value == "brokerlab";
  if (name == "ClientSoftwareVersion") return value == "1" || value == "1.0";
  return name == "MinBytes" ? value == 1 : (name == "MaxWaitMs" || name == "KeyType") && value == 0;
}

// Whether the field has another value anywhere in this body. Then a limit that is lifted again is news too.
bool is_ever_in_the_way(std::string_view name, const Json& body) {
  if (!body.is_structured()) return false;
  if (const auto value = body.find(std::string(name)); value != body.end()) return !is_out_of_the_way(name, *value);
  return std::ranges::any_of(body, [&](const Json& part) { return is_ever_in_the_way(name, part); });
}

// The first step has named the case's only group, and the others need not.
bool is_known_group(const FieldAt& field, const Step& step, const Symbols& symbols) {
  const auto is_group = [](const std::string& symbol) { return symbol.starts_with("group."); };
  const Case& owner = symbols.owner();
  if (field.path != "GroupId" || std::ranges::count_if(owner.symbols, is_group) != 1) return false;
  const auto names_one = [](const Step& each) { return each.body.contains("GroupId"); };
  const auto names_another = [&](const Step& each) {
    return names_one(each) && each.body["GroupId"] != step.body.value("GroupId", Json());
  };
  return std::ranges::none_of(owner.steps, names_another) &&
         std::ranges::any_of(std::span(owner.steps).first(step.number - 1), names_one);
}

// What a request has beside its fields.
std::vector<std::string> oddities_of(const Step& step, const Request& request, const Symbols& symbols) {
  std::vector<std::string> terms;
  for (const auto& item : step.header.items()) {
    const Json value = symbols.try_resolve(item.value()).value_or(item.value());
    if (item.key() != protocol::unknown_tags_key && item.key() != "RequestApiVersion")
      terms.push_back(item.key() + " " + (value.is_string() ? text_words(plain_text(value), symbols) : to_text(value)));
  }
  if (step.cut > 0) terms.push_back(fmt::format("without its last {}", counted(step.cut, "byte")));
  if ((to_text(step.header) + to_text(step.body)).find(protocol::unknown_tags_key) == std::string::npos) return terms;
  const std::vector<protocol::Span> spans = protocol::dissect_request(request.frame).spans;
  for (std::size_t i = 1; i < spans.size(); ++i) {
    const protocol::Span& content = spans[i];
    if (content.role != protocol::SpanRole::unknown_tag) continue;
    terms.push_back(fmt::format("unknown tag {} of {} in {}", to_text(spans[i - 1].value),
                                counted(content.end - content.begin, "byte"),
                                content.path.empty() ? "the body" : content.path));
  }
  return terms;
}

bool matters_in_reply(const FieldAt& field, const Request& request) {
  const std::string_view name = field.schema.name;
  const bool is_usual = field.value == protocol::default_value(field.schema, request.version);
  if (name == "TopicId") return field.beside.value("Name", field.beside.value("TopicName", Json())).is_null();
  if (field.path == "MemberId") return !is_usual && field.value != request.body.value("MemberId", Json());
  if (is_key_field(name)) return true;
  if (field.schema.is_error_code()) return !is_usual;
  if (field.beside.value("ErrorCode", Json(0)) != 0 || is_named_in(dull_in_replies, name)) return false;
  if (name.ends_with("ErrorMessage") || name.ends_with("AuthorizedOperations")) return false;
  if (name == "LogStartOffset") return field.value > 0;
  if (name == "Records" && field.beside.contains("AcquiredRecords")) return false;
  if (name == "ProtocolType" && field.path == name) return false;
  if (name.ends_with("Offset")) return true;
  return !is_usual || (field.value == 0 && name != "SessionId") || is_named_in(telling_when_empty, name);
}

std::string reply_gist(const Request& request, const Json& body, const Symbols& symbols,
                       const std::string& focus = "") {
  const auto matters = [&](const FieldAt& field) { return matters_in_reply(field, request); };
  const std::string gist = gist_of(*protocol::response_schema(request.api()), body, symbols, {matters, focus});
  return gist.empty() ? "no error" : gist;
}

// For two replies that stand side by side. They must not seem to differ in what the rules leave to the broker: the
// order of a list, or a value that it chooses.
std::string comparable_gist(const Request& request, const Json& body, const Symbols& symbols, const std::string& focus,
                            const RuleBook& rules) {
  const auto rule_for = [&](const FieldAt& field) {
    return rules.for_field(without_indexes(field.path), field.beside);
  };
  const auto matters = [&](const FieldAt& field) {
    const Rule rule = rule_for(field);
    // Kafka's own choice is not recorded. It is filled in from the broker's reply, or else with the default.
    const bool is_chosen =
        (rule.is == Comparison::bound || rule.is == Comparison::chosen) &&
        (field.value.is_number() || field.value == protocol::default_value(field.schema, request.version));
    return matters_in_reply(field, request) && rule.is != Comparison::ignored && !is_chosen &&
           !(rule.null_is_empty == true && plain_text(field.value).empty() && field.schema.name != "Records");
  };
  const auto may_sort = [&](const FieldAt& field) { return !order_matters(field.schema, rule_for(field)); };
  const std::string gist =
      gist_of(*protocol::response_schema(request.api()), body, symbols, {matters, focus, may_sort});
  return gist.empty() ? "no error" : gist;
}

std::string condition_words(const Json& condition) {
  if (!condition.is_object()) return to_text(condition);
  const auto only = condition.begin();
  if (only.key() == "count") return condition_words(*only) + " in number";
  return replaced(only.key(), "_", " ") + " " + condition_words(*only);
}

std::string config_words(const Json& configs, const Symbols& symbols) {
  std::vector<std::string> pairs;
  for (const auto& config : configs.items())
    pairs.push_back(config.key() + "=" + plain_text(symbols.try_resolve(config.value()).value_or(config.value())));
  return fmt::format("{}", fmt::join(pairs, ", "));
}

std::string topic_words(const TopicSpec& topic, const Symbols& symbols) {
  constexpr std::size_t most_batches = 8;
  std::string words = fmt::format("topic {} with {}", text_words(symbols.topic_name(topic.symbol), symbols),
                                  counted(topic.partitions, "partition"));
  if (!topic.configs.empty()) words += ", " + config_words(topic.configs, symbols);
  for (const auto& [partition, names] : topic.log) {
    std::vector<std::string> batches;
    protocol::Offset next = 0;
    for (const std::string& name : names) {
      const protocol::Offset first = next;
      next += protocol::read_batch_header(symbols.built_batches().at(name)).last_offset_delta + 1;
      batches.push_back(fmt::format("{} ({})", range_words(first, next - 1), batch_words(name, symbols)));
    }
    if (batches.size() > most_batches)
      batches = {batches[0], batches[1], "…", batches.back() + fmt::format(", {} in all", batches.size())};
    words += fmt::format("; partition {} has {} at {}", partition, names.size() == 1 ? "a batch" : "batches",
                         fmt::join(batches, ", "));
  }
  return words;
}

// Which segment names which topics, since a broker may read only some of them.
std::string prepared_words(const CourseFiles& course, const StageCases& stage, const Symbols& symbols) {
  std::vector<std::string> segments;
  for (const auto& [file, content] : prepared_metadata(course, stage, symbols)) {
    std::vector<std::string> topics;
    for (const TopicSpec& topic : symbols.owner().topics) {
      const std::string name = symbols.topic_name(topic.symbol);
      if (protocol::as_text(content).find(name) != std::string_view::npos) topics.push_back(to_text(name));
    }
    if (file.ends_with(".log"))
      segments.push_back(fmt::format(
          "{} ({})", file, topics.empty() ? "none of these topics" : fmt::format("{}", fmt::join(topics, ", "))));
  }
  return fmt::format("a metadata log that Kafka wrote, in {}: {}", counted(segments.size(), "segment"),
                     fmt::join(segments, ", "));
}

}  // namespace

std::string narrate_given(const CourseFiles& course, const StageCases& stage, const Symbols& symbols,
                          bool with_settings) {
  constexpr std::size_t most_topics = 4;
  const Case& owner = symbols.owner();
  std::vector<std::string> parts;
  for (const TopicSpec& topic : owner.topics) {
    if (topic.seeded) parts.push_back(topic_words(topic, symbols));
  }
  if (parts.size() > most_topics) parts = {parts[0], parts[1], counted(parts.size() - 2, "more topic")};
  if (owner.prepared) parts.push_back(prepared_words(course, stage, symbols));
  for (const auto& group : owner.group_configs.items()) {
    parts.push_back(fmt::format("group {} with {}", to_text(*symbols.find("group." + group.key())),
                                config_words(group.value(), symbols)));
  }
  Json settings = stage.settings;
  settings.update(owner.settings);
  if (with_settings && !settings.empty()) parts.push_back("server.properties with " + config_words(settings, symbols));
  return fmt::format("{}", fmt::join(parts, "\n"));
}

std::string summarise_request(const Step& step, const Request& request, const Symbols& symbols) {
  constexpr std::size_t most_bytes = 16;
  if (step.action == Action::raw || request.schema == nullptr) {
    const ByteView start = ByteView(request.frame).first(std::min(request.frame.size(), most_bytes));
    return fmt::format("{} ({}{})", counted(request.frame.size(), "raw byte"), protocol::to_hex(start, " "),
                       start.size() < request.frame.size() ? " …" : "");
  }
  // A field at its default matters if the case sets it, here or in another request of this API.
  std::string typed;
  for (const Step& each : symbols.owner().steps) typed += each.request == step.request ? to_text(each.body) : "";
  const auto matters = [&](const FieldAt& field) {
    const std::string_view name = field.schema.name;
    if (is_known_group(field, step, symbols)) return false;
    if (is_out_of_the_way(name, field.value)) {
      return std::ranges::any_of(symbols.owner().steps, [&](const Step& each) {
        return each.request == step.request && is_ever_in_the_way(name, each.body);
      });
    }
    if (field.value != protocol::default_value(field.schema, request.version)) return true;
    const bool is_other_key =
        name == "TopicId" || (name == "Name" && field.beside.contains("TopicId") && plain_text(field.value).empty());
    return !is_other_key && (field.path == "MemberId" || typed.find(fmt::format("\"{}\":", name)) != std::string::npos);
  };
  std::vector<std::string> terms = oddities_of(step, request, symbols);
  // A request that is cut short lacks what it would have said.
  const std::string gist = step.cut > 0 ? "" : gist_of(*request.schema, request.body, symbols, {matters});
  if (!gist.empty()) terms.insert(terms.begin(), gist);
  const std::string name = fmt::format("{} v{}", protocol::name_of(request.api()), request.version);
  return terms.empty() ? name : fmt::format("{} ({})", name, fmt::join(terms, ", "));
}

std::string summarise_condition(const Step& step, Symbols& symbols) {
  const Json until = symbols.resolve(step.until);
  std::vector<std::string> terms;
  for (const auto& item : until.items()) terms.push_back(item.key() + " is " + condition_words(item.value()));
  if (terms.empty()) return "no error code is one of " + to_text(step.retry_on);
  return fmt::format("{}", fmt::join(terms, " and "));
}

std::string summarise_damage(const Step& step, const std::string& directory) {
  const Json& how = step.damage;
  if (how.value("remove", false)) return fmt::format("removed the {} files of {}/", step.suffixes[0], directory);
  std::vector<std::string> terms;
  if (how.contains("cut")) terms.push_back(fmt::format("cut off its last {}", counted(how["cut"], "byte")));
  if (const int at = how.value("flip", 0); how.contains("flip"))
    terms.push_back(fmt::format("inverted byte {}{}", std::abs(at), at < 0 ? " from its end" : ""));
  if (how.contains("append")) terms.push_back("appended the bytes " + plain_text(how["append"]));
  return fmt::format("damaged the last {} file of {}/: {}", step.suffixes[0], directory, fmt::join(terms, ", "));
}

void narrate_outcome(const StageCases& stage, const Step& step, const std::optional<Mismatch>& mismatch,
                     const Symbols& symbols, Event& event) {
  if (!event.outcome) return;
  const Request& request = *event.request;
  if (!event.is_reply_to(request.api()) || request.schema == nullptr || step.read_bytes) {
    if (mismatch && event.received.empty() && !event.kafka_reply.empty() && request.schema != nullptr &&
        !step.read_bytes)
      event.kafka_gist = reply_gist(request, dissect_kafka_reply(event).body, symbols);
    // Of a part of a reply, or a malformed one, the failure's own message says more.
    if (!mismatch || event.received.empty())
      event.gist = event.outcome == Outcome::reply    ? "a reply of " + counted(event.received.size(), "byte")
                   : event.outcome == Outcome::closed ? "closed"
                                                      : "no reply";
    return;
  }
  if (mismatch && mismatch->path.starts_with("Header.")) return;  // then it is not this request's reply
  if (mismatch && !mismatch->kafka_path.empty()) {
    const RuleBook rules = stage.rules_for(symbols.owner(), step, request.api());
    // Beside a list of which only a few entries are asked for, all of Kafka's would look like a task.
    if (!rules.for_field(without_indexes(split(mismatch->path, '.').front()), event.reply.body).only.is_null()) return;
    event.gist = comparable_gist(request, event.reply.body, symbols, mismatch->path, rules);
    event.kafka_gist = comparable_gist(request, dissect_kafka_reply(event).body, symbols, mismatch->kafka_path, rules);
    if (event.kafka_gist == event.gist) event.kafka_gist.clear();
  } else {
    event.gist = reply_gist(request, event.reply.body, symbols, mismatch ? mismatch->path : "");
  }
  if (const Millis taken = event.ended_at - request.sent_at; taken >= noticeable_wait)
    event.gist += fmt::format(" ({} ms after the request)", taken.count());
}

}  // namespace tester
