// Mistakes in record batches, on disk or in a fetch.
#include <fmt/format.h>

#include "protocol/record_batch.hpp"
#include "tester/diagnose/checksums.hpp"
#include "tester/diagnose/diagnose.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

constexpr std::size_t most_files_searched = 1000;

std::vector<ByteView> whole_batches(ByteView& bytes) {
  std::vector<ByteView> batches;
  while (const auto batch = protocol::take_batch(bytes)) batches.push_back(*batch);
  return batches;
}

// What no broker changes: all that the CRC covers.
bool has_same_content(ByteView one, ByteView other) {
  return std::ranges::equal(one.subspan(protocol::batch_layout::attributes),
                            other.subspan(protocol::batch_layout::attributes));
}

bool holds_batch(ByteView bytes, ByteView batch) {
  return protocol::as_text(bytes).find(protocol::as_text(batch.subspan(protocol::batch_layout::attributes))) !=
         std::string_view::npos;
}

// Of batches that have Kafka's content, one for one.
std::string wrong_header(const std::vector<ByteView>& found, const std::vector<ByteView>& kafkas) {
  for (std::size_t i = 0; i < found.size(); ++i) {
    const protocol::BatchHeader yours = protocol::read_batch_header(found[i]);
    const protocol::Offset right = protocol::read_batch_header(kafkas[i]).base_offset;
    if (yours.base_offset != right) {
      const char* why = yours.base_offset == 0 ? "the offset was not rewritten. A producer always sends 0, and the "
                                                 "broker puts the log's next offset into bytes 0-7"
                        : yours.base_offset == static_cast<protocol::Offset>(i)
                            ? "that counts batches. Offsets count records: a batch takes LastOffsetDelta + 1 of them"
                            : "it should be the offset after the last record before it";
      return fmt::format("Batch {} has the right records, but a BaseOffset of {} for Kafka's {}: {}.", i + 1,
                         yours.base_offset, right, why);
    }
    if (const std::string way = how_crc_was_made(found[i]); !way.empty()) {
      return fmt::format(
          "The CRC of batch {} is {}. It should be CRC-32C (Castagnoli) of byte 21 to the end, which the producer has "
          "computed already.",
          i + 1, way);
    }
  }
  return "";
}

std::string written_elsewhere(const Evidence& evidence, ByteView batch) {
  const fs::path wanted = evidence.log_directory / evidence.event().directory / evidence.mismatch.file;
  std::error_code unreadable;
  std::size_t searched = 0;
  for (fs::recursive_directory_iterator entry(evidence.log_directory, unreadable), end;
       entry != end && ++searched < most_files_searched; entry.increment(unreadable)) {
    if (entry->path() == wanted || !entry->is_regular_file(unreadable) ||
        entry->file_size(unreadable) > max_reply_bytes)
      continue;
    try {
      if (!holds_batch(protocol::as_bytes(read_file(entry->path())), batch)) continue;
    } catch (const RigError&) {
      continue;  // the broker is still running, and may have removed it
    }
    const std::string name = entry->path().filename().string();
    if (entry->path().parent_path() == wanted.parent_path() && name.size() == evidence.mismatch.file.size() &&
        name.ends_with(".log")) {
      return fmt::format(
          "You put the batch at offset {} into {}, and Kafka into {}. So you start a new segment {} Kafka does.",
          protocol::read_batch_header(batch).base_offset, name, evidence.mismatch.file,
          name > evidence.mismatch.file ? "sooner than" : "later than");
    }
    return fmt::format("The batch was written to the wrong path: it is in {}, and belongs in {}/{}.",
                       entry->path().lexically_relative(evidence.log_directory).string(), evidence.event().directory,
                       evidence.mismatch.file);
  }
  return "";
}

}  // namespace

std::string diagnose_batches(ByteView found, ByteView kafkas) {
  ByteView rest = found;
  const std::vector<ByteView> yours = whole_batches(rest);
  const std::vector<ByteView> wanted = whole_batches(kafkas);
  if (wanted.empty()) return "";
  if (!rest.empty() && yours.size() < wanted.size() && holds_batch(rest, wanted[yours.size()])) {
    const std::size_t at = protocol::as_text(rest).find(
        protocol::as_text(wanted[yours.size()].subspan(protocol::batch_layout::attributes)));
    if (at <= protocol::batch_layout::attributes) return "";
    return fmt::format(
        "Batch {} is there, but {} before it. Batches lie back to back: the Records field's own length is no part of "
        "them.",
        yours.size() + 1, counted(at - protocol::batch_layout::attributes, "byte stands", "bytes stand"));
  }
  if (yours.empty()) return "";
  const std::size_t shared = std::min(yours.size(), wanted.size());
  if (!std::equal(yours.rbegin(), yours.rbegin() + static_cast<std::ptrdiff_t>(shared), wanted.rbegin(),
                  has_same_content))
    return "";
  if (yours.size() == wanted.size()) return wrong_header(yours, wanted);
  if (yours.size() > wanted.size())
    return fmt::format("Yours ends with Kafka's batches, but starts {} too early.",
                       counted(yours.size() - shared, "batch", "batches"));
  return fmt::format("Yours ends with Kafka's batches, but the first {} missing.",
                     counted(wanted.size() - shared, "batch is", "batches are"));
}

std::string diagnose_disk(const Evidence& evidence) {
  const Event& event = evidence.event();
  const std::string& file = evidence.mismatch.file;
  if (!file.ends_with(".log") || !event.kafka_files.contains(file)) return "";
  const ByteView found = event.files.contains(file) ? ByteView(event.files.at(file)) : ByteView();
  ByteView rest = event.kafka_files.at(file);
  const std::vector<ByteView> batches = whole_batches(rest);
  for (const ByteView batch : batches) {
    if (holds_batch(found, batch)) continue;
    if (std::string cause = written_elsewhere(evidence, batch); !cause.empty()) return cause;
  }
  std::string cause = diagnose_batches(found, event.kafka_files.at(file));
  if (cause.ends_with("missing.") && std::ranges::none_of(evidence.transcript, [](const Event& each) {
        return each.action == Action::start ||
               (each.request && each.request->api() == protocol::ApiKey::delete_records);
      }))
    cause += " That is what a file looks like when it is overwritten: open it for appending.";
  const bool is_cut_short =
      found.size() < event.kafka_files.at(file).size() && evidence.mismatch.position.value_or(0) == found.size();
  if (!cause.empty() || !is_cut_short) return cause;
  const FileSelection& files = *evidence.step.files();
  return unwritten_batch(evidence, evidence.symbols.topic_name(files.topic), files.partition);
}

}  // namespace tester
