// Mistakes in counting, storing and finding a partition's records. The evidence is what the case put into it.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "protocol/record_batch.hpp"
#include "tester/diagnose/checksums.hpp"
#include "tester/diagnose/entries.hpp"
#include "tester/launch/partition_files.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

using protocol::ApiKey;
using protocol::Offset;

Bytes bytes_of_hex(const Json& hex) { return hex.is_string() ? *protocol::from_hex(plain_text(hex)) : Bytes(); }

struct Appended {
  Bytes batch;
  const Event* produce = nullptr;  // null for a batch that was seeded

  Offset record_count() const { return protocol::read_batch_header(batch).last_offset_delta + 1; }
};

// The batch that a Produce has for the partition, if it is one whole batch.
std::optional<Appended> batch_sent_to(const PartitionKey& key, const Event& event, const Symbols& symbols) {
  if (!event.request || event.request->api() != ApiKey::produce) return std::nullopt;
  const Json* data = partition_entry(event.request->body, event.request->body, key, symbols);
  const Bytes records = data == nullptr ? Bytes() : bytes_of_hex(data->value("Records", Json()));
  ByteView rest = records;
  return protocol::take_batch(rest) && rest.empty() ? std::optional(Appended{records, &event}) : std::nullopt;
}

// What was seeded and what the broker acknowledged, before the failing step.
std::vector<Appended> appended_to(const PartitionKey& key, const Evidence& evidence) {
  const Symbols& symbols = evidence.symbols;
  std::vector<Appended> log;
  for (const TopicSpec& topic : symbols.owner().topics) {
    const auto seeded = topic.log.find(static_cast<std::int32_t>(key.partition));
    if (symbols.topic_name(topic.symbol) != key.topic || seeded == topic.log.end()) continue;
    for (const std::string& name : seeded->second) log.push_back({symbols.built_batches().at(name)});
  }
  Json last_base_offset = -1;
  for (const Event& event : evidence.earlier()) {
    const auto sent = event.is_reply_to(ApiKey::produce) ? batch_sent_to(key, event, symbols) : std::nullopt;
    const Json* result = sent ? partition_entry(event.reply.body, event.request->body, key, symbols) : nullptr;
    // A repeated batch gets an offset that was given before.
    if (result == nullptr || (*result)["ErrorCode"] != 0 || (*result)["BaseOffset"] <= last_base_offset) continue;
    last_base_offset = (*result)["BaseOffset"];
    log.push_back(*sent);
  }
  return log;
}

using Log = std::span<const Appended>;

Offset records_in(Log log) {
  Offset count = 0;
  for (const Appended& each : log) count += each.record_count();
  return count;
}

Log seeded_part(Log log) { return log.first(std::ranges::count(log, nullptr, &Appended::produce)); }

// The usual ways to get the offset wrong that follows a log. `next` counts the records of a batch that is appended.
struct Miscount {
  const char* way;
  Offset (*offset_after)(Log log, Offset next);
};
constexpr const char* one_a_batch =
    "the offset advances by one for each batch, where it should advance by LastOffsetDelta + 1";
constexpr Miscount miscounts[] = {
    {one_a_batch, [](Log log, Offset) -> Offset { return std::ssize(log); }},
    {one_a_batch,
     [](Log log, Offset) -> Offset {
       return records_in(seeded_part(log)) + std::ssize(log) - std::ssize(seeded_part(log));
     }},
    {"the offset advances by a batch's LastOffsetDelta, without the + 1",
     [](Log log, Offset) -> Offset { return records_in(log) - std::ssize(log); }},
    {"it is the offset of the log's last record, and not of the next",
     [](Log log, Offset) { return records_in(log) - 1; }},
    {"the records that were there at the start are not counted",
     [](Log log, Offset) { return records_in(log) - records_in(seeded_part(log)); }},
    {"only the log's first batch is counted",
     [](Log log, Offset) { return log.empty() ? 0 : log.front().record_count(); }},
    {"only the log's last batch is counted",
     [](Log log, Offset) { return log.empty() ? 0 : log.back().record_count(); }},
    {"it is the log's end after this append, and not before it",
     [](Log log, Offset next) { return records_in(log) + next; }},
    {"it is the offset of this batch's last record, and not of its first",
     [](Log log, Offset next) { return records_in(log) + std::max<Offset>(next, 1) - 1; }}};

// Whether counting so gives the broker's number for this partition, and each BaseOffset that it gave it before.
bool gives_its_offsets(const Miscount& miscount, const PartitionEntry& result, const std::string& field,
                       const Evidence& evidence) {
  const std::vector<Appended> log = appended_to(result.key, evidence);
  for (std::size_t i = seeded_part(log).size(); i < log.size(); ++i) {
    if (miscount.offset_after(Log(log).first(i), log[i].record_count()) != records_in(Log(log).first(i))) return false;
  }
  const auto sent = batch_sent_to(result.key, evidence.event(), evidence.symbols);
  return (*result.fields)[field] == miscount.offset_after(log, sent ? sent->record_count() : 0);
}

// Small numbers agree by chance. So a way must fit every partition in the reply, and all that do are named.
std::string miscounted(const WrongField& wrong, const Evidence& evidence) {
  const Event& event = evidence.event();
  const std::vector<Appended> log = appended_to(wrong.key, evidence);
  const auto sent = batch_sent_to(wrong.key, event, evidence.symbols);
  const bool may_pass_for_a_repeat =
      sent && protocol::read_batch_header(sent->batch).producer_id != protocol::no_producer_id;
  // Zero is what any broker sends that keeps no count.
  if (wrong.kafkas != records_in(log) || wrong.yours == 0 || may_pass_for_a_repeat) return "";
  std::vector<PartitionEntry> results = partition_entries(event.reply.body, event.request->body, evidence.symbols);
  std::erase_if(results, [&](const PartitionEntry& each) {
    return (*each.fields)["ErrorCode"] != 0 || (wrong.name == "Offset" && each.key != wrong.key);
  });
  std::vector<const char*> ways;
  for (const Miscount& miscount : miscounts) {
    const auto fits = [&](const PartitionEntry& result) {
      return gives_its_offsets(miscount, result, wrong.name, evidence);
    };
    if (std::ranges::all_of(results, fits) && std::ranges::count(ways, miscount.way) == 0) ways.push_back(miscount.way);
  }
  if (ways.empty()) return "";
  const std::string held = log.empty()
                               ? "no records"
                               : counted(records_in(log), "record") + " in " + counted(log.size(), "batch", "batches");
  return fmt::format("Before this step the partition had {}. {} is what you get if {}.", held, to_text(wrong.yours),
                     fmt::join(ways, "; or if "));
}

// Whether retention, a request or damage may have taken records away since this event, rightly or not.
bool may_have_been_removed(const Event& since, const Evidence& evidence) {
  const auto may_remove = [](const Event& each) {
    const ApiKey api = each.request ? each.request->api() : ApiKey::fetch;
    return each.action == Action::damage ||
           (api != ApiKey::produce && api != ApiKey::fetch && api != ApiKey::list_offsets);
  };
  const auto has_configs = [](const TopicSpec& each) { return !each.configs.empty(); };
  return std::ranges::any_of(evidence.symbols.owner().topics, has_configs) ||
         std::any_of(&since, &evidence.event(), may_remove);
}

std::string skipped_its_batch(const WrongField& wrong, const Evidence& evidence) {
  const Json& request = evidence.event().request->body;
  const Json* asked = partition_entry(request, request, wrong.key, evidence.symbols);
  const Bytes yours = bytes_of_hex(wrong.yours);
  const Bytes kafkas = bytes_of_hex(wrong.kafkas);
  ByteView rest = kafkas;
  const auto first = protocol::take_batch(rest);
  if (asked == nullptr || !asked->contains("FetchOffset") || !first) return "";
  const protocol::BatchHeader header = protocol::read_batch_header(*first);
  const Offset offset = (*asked)["FetchOffset"];
  const bool starts_after = yours.size() < protocol::batch_layout::header_bytes
                                ? yours.empty() && rest.empty()
                                : protocol::read_batch_header(yours).base_offset == header.last_offset() + 1;
  if (offset <= header.base_offset || !starts_after || may_have_been_removed(evidence.transcript.front(), evidence))
    return "";
  return fmt::format(
      "FetchOffset {} lies inside the batch of offsets {}-{}, and that batch was skipped. Start with the first batch "
      "whose last offset (BaseOffset + LastOffsetDelta) is at least FetchOffset, and send it whole: the client drops "
      "the records before its offset.",
      offset, header.base_offset, header.last_offset());
}

std::string refused_a_sound_batch(const WrongField& wrong, const Evidence& evidence) {
  const auto sent = batch_sent_to(wrong.key, evidence.event(), evidence.symbols);
  if (!sent || wrong.yours != static_cast<int>(protocol::ErrorCode::corrupt_message) || wrong.kafkas != 0) return "";
  return fmt::format(
      "The batch that you call corrupt has the right CRC, {:08x}: CRC-32C of byte 21 to the end. If you computed one "
      "of these, that is the cause:{}",
      protocol::compute_batch_crc(sent->batch), list_wrong_checksums(sent->batch));
}

}  // namespace

std::string unwritten_batch(const Evidence& evidence, const std::string& topic, std::int64_t partition) {
  const std::vector<Appended> log = appended_to({"", topic, partition}, evidence);
  if (evidence.log_directory.empty() || log.empty() || log.back().produce == nullptr) return "";
  const Event& produce = *log.back().produce;
  if (may_have_been_removed(produce, evidence)) return "";
  const Event& event = evidence.event();
  const PartitionFiles files =
      event.action == Action::disk
          ? event.files
          : read_partition_files(evidence.log_directory / fmt::format("{}-{}", topic, partition), {".log"});
  const auto content = protocol::as_text(ByteView(log.back().batch).subspan(protocol::batch_layout::header_bytes));
  for (const auto& [name, bytes] : files) {
    if (protocol::as_text(bytes).find(content) != std::string_view::npos) return "";
  }
  const bool was_restarted =
      std::any_of(&produce, &event, [](const Event& each) { return each.action == Action::start; });
  return fmt::format(
      "You acknowledged the batch of step {}, but the partition's files do not hold it. If you write it, it may {} a "
      "buffer of your program's: flush the file before you reply{}.",
      produce.step, was_restarted ? "have been lost in" : "still be in",
      was_restarted ? ". If it was in the file, your start has cut or emptied that" : "");
}

std::string diagnose_partition(const Evidence& evidence) {
  const ApiKey api = evidence.event().request->api();
  const auto wrong = wrong_field(evidence);
  if (!wrong || (api != ApiKey::produce && api != ApiKey::fetch && api != ApiKey::list_offsets)) return "";
  if (wrong->name == "ErrorCode") return refused_a_sound_batch(*wrong, evidence);
  if (wrong->name == "Records") {
    const std::string cause = skipped_its_batch(*wrong, evidence);
    return cause.empty() ? diagnose_batches(bytes_of_hex(wrong->yours), bytes_of_hex(wrong->kafkas)) : cause;
  }
  if (wrong->name != "BaseOffset" && wrong->name != "HighWatermark" && wrong->name != "Offset") return "";
  const bool has_restarted = std::ranges::count(evidence.transcript, Action::start, &Event::action) > 0;
  if (has_restarted && wrong->yours < wrong->kafkas) {
    if (std::string cause = unwritten_batch(evidence, wrong->key.topic, wrong->key.partition); !cause.empty())
      return cause;
  }
  // What ListOffsets finds by time may be the log's end by chance.
  const Json& request = evidence.event().request->body;
  const Json* asked = partition_entry(request, request, wrong->key, evidence.symbols);
  if (api == ApiKey::list_offsets && (asked == nullptr || (*asked)["Timestamp"] != -1)) return "";
  const bool was_damaged = std::ranges::count(evidence.transcript, Action::damage, &Event::action) > 0;
  return was_damaged ? "" : miscounted(*wrong, evidence);
}

}  // namespace tester
