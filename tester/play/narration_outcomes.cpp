// What came back: which of a reply's fields matter, alone and beside Kafka's.
#include <fmt/format.h>

#include "tester/course/paths.hpp"
#include "tester/judge/fields.hpp"
#include "tester/play/gist.hpp"
#include "tester/play/narration.hpp"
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

}  // namespace

std::string reply_gist(const Request& request, const Json& body, const Symbols& symbols, const std::string& focus) {
  const auto matters = [&](const FieldAt& field) { return matters_in_reply(field, request); };
  const std::string gist = gist_of(*protocol::response_schema(request.api()), body, symbols, {matters, focus});
  return gist.empty() ? "no error" : gist;
}

void narrate_outcome(const StageCases& stage, const Step& step, const std::optional<Mismatch>& mismatch,
                     const Symbols& symbols, Event& event) {
  if (!event.outcome) return;
  const Request& request = *event.request;
  if (!event.is_reply_to(request.api()) || request.schema == nullptr || step.reply().read_bytes) {
    if (mismatch && event.received.empty() && !event.kafka_reply.empty() && request.schema != nullptr &&
        !step.reply().read_bytes)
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
