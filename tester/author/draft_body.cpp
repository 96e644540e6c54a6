// Text from a capture reaches the draft only as the name of a topic's or group's symbol, or from a field that
// is_vocabulary lists. Bytes never do.
#include "tester/author/draft_body.hpp"

#include <fmt/format.h>

#include "tester/author/selection.hpp"
#include "tester/course/paths.hpp"

namespace tester {
namespace {

constexpr int topic_resource_type = 2;
constexpr std::int64_t date_of_a_cases_records = 1'700'000'000'000;

// An idle fetch waits no longer than this, so that the case stays quick.
constexpr std::int64_t longest_idle_wait_ms = 500;
// A Kafka that has just started takes seconds to serve a share group's first records.
constexpr std::int64_t share_records_wait_ms = 8'000;

bool is_any_of(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, name) > 0;
}

// The protocol's own words, which a broker acts on. A dollar sign or the like would be read as a case's syntax.
bool is_vocabulary(std::string_view list, std::string_view field, std::string_view text) {
  constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-,:";
  const bool is_listed =
      is_any_of(list, {"Protocols", "Configs"}) ||
      is_any_of(field, {"ClientSoftwareName", "ClientSoftwareVersion", "ProtocolType", "ProtocolName", "ServerAssignor",
                        "StatesFilter", "TypesFilter", "ConfigurationKeys"});
  return is_listed && text.find_first_not_of(plain) == std::string_view::npos;
}

// "GroupInstanceId" becomes "group_instance_id".
std::string snake_case(std::string_view field) {
  std::string name;
  for (const char letter : field) {
    if (std::isupper(letter) != 0 && !name.empty()) name += '_';
    name += static_cast<char>(std::tolower(letter));
  }
  return name;
}

std::string leader_epoch_thing(const std::string& topic, std::int32_t partition) {
  return fmt::format("leader epoch {} {}", partition, topic);
}

}  // namespace

Json BodyDrafter::draft(const CapturedExchange& exchange) {
  exchange_ = &exchange;
  return draft_struct(protocol::request_schema(exchange.api)->fields, exchange.request, {});
}

Json BodyDrafter::draft_struct(std::span<const protocol::FieldSchema> fields, const Json& value, Within within) {
  if (!is_any_of(within.list, {"Protocols", "Configs"}) && !topics_.topic_of(value).empty())
    within.topic = topics_.topic_of(value);
  within.partition = partition_of(value).value_or(within.partition);
  if (value.contains("MemberId")) within.member = plain_text(value["MemberId"]);
  Json drafted = Json::object();
  for (const protocol::FieldSchema& field : fields) {
    const std::string name(field.name);
    if (!value.contains(name)) continue;
    const Json& captured = value[name];
    const Json usual = protocol::default_value(field, exchange_->version);
    Json member = captured;
    if (captured.is_array() && field.is_array) {
      for (Json& entry : member) entry = draft_value(field, entry, value, within);
    } else if (!captured.is_null() && (captured != usual || captured.is_number())) {
      member = draft_value(field, captured, value, within);
    }
    // A reader looks for these, though they may be the default.
    const bool is_telling = is_any_of(name, {"Partition", "PartitionIndex", "Index", "FetchOffset", "FirstOffset",
                                             "Acks", "MemberEpoch", "ShareSessionEpoch"});
    if (member != usual || is_telling) drafted[name] = std::move(member);
  }
  return drafted;
}

Json BodyDrafter::draft_value(const protocol::FieldSchema& field, const Json& value, const Json& beside,
                              const Within& within) {
  switch (field.type) {
    case protocol::FieldType::structure:
      return draft_struct(field.members, value, {field.name, within.topic, within.partition, within.member});
    case protocol::FieldType::string: return draft_text(field.name, value, beside, within);
    case protocol::FieldType::uuid: return draft_topic_id(within.topic);
    case protocol::FieldType::bytes: return "$bytes." + bytes_.of(value, snake_case(field.name));
    case protocol::FieldType::records: return draft_batches(value);
    case protocol::FieldType::boolean:
    case protocol::FieldType::float64: return value;
    default: return draft_number(field.name, value, within);
  }
}

Json BodyDrafter::draft_text(std::string_view field, const std::string& text, const Json& beside,
                             const Within& within) {
  if (text.empty() || is_vocabulary(within.list, field, text)) return text;
  const bool is_resource = field == "ResourceName";
  if (is_any_of(field, {"Topic", "TopicName", "TopicNames", "SubscribedTopicNames"}) ||
      (field == "Name" && text == within.topic) || (is_resource && beside["ResourceType"] == topic_resource_type))
    return "$topic." + topics_.symbol(text);
  if (is_resource || is_any_of(field, {"GroupId", "GroupIds", "Groups", "GroupsNames", "Key", "CoordinatorKeys"}))
    return "$group." + group_name(text);
  if (field == "ClusterId") return "$broker.cluster";
  if (field != "MemberId") return "$text." + texts_.of(text, snake_case(field));
  if (bindings_.has("member " + text)) return bindings_.take("member " + text);
  return "$member." + members_.of(text, "client");
}

Json BodyDrafter::draft_number(std::string_view field, std::int64_t number, const Within& within) {
  const auto bound_or = [&](const std::string& thing, std::int64_t otherwise) {
    return bindings_.has(thing) ? bindings_.take(thing) : Json(otherwise);
  };
  const auto offset = [&](std::int64_t captured) {
    return topics_.offset_in_case(within.topic, within.partition, captured);
  };
  if (number < 0) return number;
  if (is_any_of(field, {"FetchOffset", "CommittedOffset", "FirstOffset", "StartOffset", "Offset"}))
    return offset(number);
  if (field == "LastOffset") return offset(std::min(number, INT64_MAX - 1) + 1) - 1;
  if (is_any_of(field, {"CurrentLeaderEpoch", "LeaderEpoch"}))
    return bound_or(leader_epoch_thing(within.topic, within.partition), -1);
  // These come from batches, whose epochs no reply's field gives.
  if (is_any_of(field, {"CommittedLeaderEpoch", "LastFetchedEpoch", "LogStartOffset"})) return -1;
  if (is_any_of(field, {"GenerationId", "GenerationIdOrMemberEpoch", "MemberEpoch"}))
    return number == 0 ? Json(0) : bound_or("epoch " + within.member, number);
  if (field == "SessionId") return bound_or(fmt::format("session {}", number), 0);
  if (field.ends_with("SessionEpoch")) return count_in_session(number);
  if (field == "ProducerId") return bound_or(fmt::format("producer {}", number), -1);
  if (field == "ProducerEpoch") return bound_or("producer epoch " + to_text(exchange_->request["ProducerId"]), -1);
  if (is_any_of(field, {"NodeId", "BrokerIds"})) return "$broker.id";
  if (field == "ReplicationFactor") return std::min<std::int64_t>(number, 1);
  if (field == "Timestamp") return std::min(number, date_of_a_cases_records);
  if (field != "MaxWaitMs") return number;
  return acquires_records(*exchange_) ? share_records_wait_ms : std::min(number, longest_idle_wait_ms);
}

// Folded polls would leave gaps in the captured epochs.
std::int64_t BodyDrafter::count_in_session(std::int64_t epoch) {
  const Json session = exchange_->request.value("SessionId", Json(member_of(*exchange_)));
  return session_epochs_[session] = epoch == 0 ? 0 : session_epochs_[session] + 1;
}

Json BodyDrafter::draft_topic_id(const std::string& topic) {
  const std::string& symbol = topics_.symbol(topic);
  return bindings_.has("id " + topic) ? bindings_.take("id " + topic) : Json("$id." + symbol);
}

Json BodyDrafter::draft_batches(const Json& captured) {
  Json symbols = Json::array();
  for (const Json& batch : captured) {
    const std::string name = fmt::format("new_{}", batches_.size() + 1);
    Json& shape = batches_[name] = batch["Shape"];
    // The sequence of a producer that began before the capture cannot be carried on.
    if (const std::string producer = to_text(batch["ProducerId"]); bindings_.has("producer " + producer)) {
      shape["producer_id"] = bindings_.take("producer " + producer);
      shape["producer_epoch"] = bindings_.take("producer epoch " + producer);
      shape["base_sequence"] = batch["BaseSequence"];
    }
    symbols.push_back("$batch." + name);
  }
  return symbols.size() == 1 ? symbols[0] : symbols;
}

void BodyDrafter::note_reply(const CapturedExchange& exchange) {
  const Json& reply = exchange.reply;
  if (!reply.is_object()) return;
  const auto offer_once = [&](const std::string& thing, const char* name, const char* path) {
    if (!bindings_.has(thing)) bindings_.offer(thing, name, path);
  };
  const bool names_member = has_any(reply, "MemberId", {{"not", {{"one_of", {nullptr, ""}}}}});
  const std::string member = names_member ? plain_text(reply["MemberId"]) : member_of(exchange);
  if (member != member_of(exchange)) offer_once("member " + member, "member", "MemberId");
  if (has_any(reply, "GenerationId", {{"at_least", 1}}))
    bindings_.offer("epoch " + member, "generation", "GenerationId");
  if (has_any(reply, "MemberEpoch", {{"at_least", 1}})) bindings_.offer("epoch " + member, "epoch", "MemberEpoch");
  if (has_any(reply, "SessionId", {{"not", 0}}))
    offer_once("session " + to_text(reply["SessionId"]), "session", "SessionId");
  if (has_any(reply, "ProducerId", {{"at_least", 0}})) {
    bindings_.offer("producer " + to_text(reply["ProducerId"]), "producer", "ProducerId");
    bindings_.offer("producer epoch " + to_text(reply["ProducerId"]), "producer_epoch", "ProducerEpoch");
  }
  if (exchange.is(protocol::ApiKey::metadata) || exchange.is(protocol::ApiKey::create_topics)) note_topics(exchange);
}

void BodyDrafter::note_topics(const CapturedExchange& exchange) {
  for (const Json* entry : select(exchange.reply, "Topics[ErrorCode=0]")) {
    const std::string topic = topics_.topic_of(*entry);
    const std::string& symbol = topics_.name_for(topic);
    const std::string path = fmt::format("Topics[Name=${{topic.{}}}]", symbol);
    if (topics_.is_created(topic) && entry->contains("TopicId"))
      bindings_.offer("id " + topic, symbol + "_id", path + ".TopicId");
    for (const Json* partition : select(*entry, "Partitions[*]")) {
      const std::int32_t index = partition_of(*partition).value_or(0);
      if (!partition->contains("LeaderEpoch")) continue;
      bindings_.offer(leader_epoch_thing(topic, index), fmt::format("leader_epoch_{}_{}", symbol, index),
                      fmt::format("{}.Partitions[PartitionIndex={}].LeaderEpoch", path, index));
    }
  }
}

}  // namespace tester
