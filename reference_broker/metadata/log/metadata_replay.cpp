// Picks the files and batches that count, and holds a transaction's records back until it ends.
#include "reference_broker/metadata/log/metadata_replay.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>

#include "protocol/messages/abort_transaction_record.hpp"
#include "protocol/messages/begin_transaction_record.hpp"
#include "protocol/messages/end_transaction_record.hpp"
#include "protocol/number.hpp"
#include "reference_broker/log/disk/file.hpp"
#include "reference_broker/metadata/log/metadata_file.hpp"
#include "reference_broker/metadata/log/metadata_records.hpp"
#include "reference_broker/metadata/log/quorum.hpp"

namespace broker {
namespace {

// A segment's name starts with its first offset, and a snapshot's with the first offset that it does not cover.
constexpr std::size_t metadata_name_digits = 20;
using MetadataFiles = std::map<protocol::Offset, std::filesystem::path>;

MetadataFiles list_metadata_files(const std::filesystem::path& directory, std::string_view extension) {
  MetadataFiles files;
  if (!std::filesystem::exists(directory)) return files;
  for (const auto& entry : std::filesystem::directory_iterator(directory)) {
    const std::string name = entry.path().filename().string();
    const std::string digits = name.substr(0, name.find_first_of(".-"));
    const auto offset = protocol::parse_number<protocol::Offset>(digits);
    const bool numbered = offset && digits.size() == metadata_name_digits;
    if (numbered && entry.path().extension() == extension) files[*offset] = entry.path();
  }
  return files;
}

// A crash can damage only the last batch of a file. If a sound one follows, something worse has happened. The bad
// batch's length may be what is damaged, so every later byte is tried as the start of one.
bool is_last_batch(const std::filesystem::path& file, std::uint64_t position) {
  constexpr std::uint64_t max_batch_bytes = 8 << 20;  // Kafka's controller writes none larger
  const std::uint64_t size = std::filesystem::file_size(file) - position;
  if (size > max_batch_bytes) return false;
  OpenFiles files(1);
  const protocol::Bytes tail = File(files, file).read(position, size);
  for (std::size_t start = 1; start + protocol::batch_layout::header_bytes <= tail.size(); ++start) {
    if (tail[start + protocol::batch_layout::magic] != protocol::batch_magic) continue;
    protocol::ByteView rest = protocol::ByteView(tail).subspan(start);
    const auto batch = protocol::take_batch(rest);
    if (batch && protocol::compute_batch_crc(*batch) == protocol::read_batch_header(*batch).crc) return false;
  }
  return true;
}

class MetadataReplay {
 public:
  MetadataReplay(MetadataImage& image, MetadataDelta& delta) : image_(image), delta_(delta) {}

  MetadataLogEnd run(const std::filesystem::path& directory) {
    // The snapshot at offset 0 stands for no records: it is what a new controller is to write first.
    const MetadataFiles snapshots = list_metadata_files(directory, ".checkpoint");
    if (!snapshots.empty() && snapshots.rbegin()->first > 0) {
      read_snapshot(snapshots.rbegin()->second);
      end_.offset = snapshot_end_ = snapshots.rbegin()->first;
    } else if (!snapshots.empty()) {
      read_metadata_file(snapshots.begin()->second,
                         [this](const auto& header, auto batch) { note_voters(header, batch); });
    }
    const MetadataFiles segments = list_metadata_files(directory, ".log");
    auto segment = segments.upper_bound(end_.offset);
    if (segment != segments.begin()) --segment;
    protocol::Offset segments_end = protocol::no_offset;
    for (; segment != segments.end(); ++segment) {
      segments_end = read_segment(segment->first, segment->second, std::next(segment) == segments.end());
    }
    if (segments_end != end_.offset) {
      end_.segment = directory / fmt::format("{:0{}}.log", end_.offset, metadata_name_digits);
      end_.position = 0;
    }
    return end_;
  }

 private:
  void read_snapshot(const std::filesystem::path& file) {
    const std::uint64_t good_bytes =
        read_metadata_file(file, [this](const auto& header, protocol::ByteView batch) { take(header, batch); });
    if (good_bytes == 0 || good_bytes < std::filesystem::file_size(file)) throw damaged(file, good_bytes);
  }

  // Returns the offset after the segment's last.
  protocol::Offset read_segment(protocol::Offset next, const std::filesystem::path& file, bool last) {
    if (next > end_.offset) {
      throw std::runtime_error(
          fmt::format("{}: the records before it are missing, from offset {} on", file.string(), end_.offset));
    }
    end_.segment = file;
    end_.position = read_metadata_file(file, [&](const protocol::BatchHeader& header, protocol::ByteView batch) {
      // The base offset is outside the CRC, and the sum that gives the last offset must not overflow.
      if (header.base_offset < 0 || header.base_offset >= std::numeric_limits<protocol::Offset>::max() / 2)
        throw std::runtime_error(fmt::format("it starts at offset {}, which cannot be", header.base_offset));
      next = header.last_offset() + 1;
      if (next <= snapshot_end_ && end_.offset == snapshot_end_) return;  // the snapshot has it
      // Offsets must rise. Kafka does not mind if they skip, and CodeCrafters' logs start at 1.
      if (header.base_offset < end_.offset) {
        throw std::runtime_error(
            fmt::format("it starts at offset {}, but {} is next", header.base_offset, end_.offset));
      }
      take(header, batch);
      end_.offset = next;
    });
    const std::uint64_t bytes_left = std::filesystem::file_size(file) - end_.position;
    if (bytes_left > 0) {
      if (!last || !is_last_batch(file, end_.position)) throw damaged(file, end_.position);
      spdlog::warn("{} ends in {} bytes of a change that a crash cut short, which is dropped", file.string(),
                   bytes_left);
    }
    return next;
  }

  void take(const protocol::BatchHeader& header, protocol::ByteView batch) {
    end_.epoch = std::max(end_.epoch, header.leader_epoch);
    // Control batches are the notes of the controllers' own elections. Their values are no metadata records.
    if (header.has(protocol::batch_attribute::control)) return note_voters(header, batch);
    for (const protocol::ByteView value : values_in(header, batch)) take_value(value);
  }

  void note_voters(const protocol::BatchHeader& header, protocol::ByteView batch) {
    if (auto voters = voters_named_in(header, batch); !voters.empty()) end_.voters = std::move(voters);
  }

  // A change too large for one batch stands between two markers, and counts only once the second is there (KIP-868).
  void take_value(protocol::ByteView value) {
    const auto type = static_cast<std::int16_t>(parse_metadata_value(value).type);
    if (type == protocol::BeginTransactionRecord::record_type) {
      end_.in_transaction = true;
    } else if (type == protocol::EndTransactionRecord::record_type) {
      for (const protocol::Bytes& held : held_) image_.replay(held, delta_);
      leave_transaction();
    } else if (type == protocol::AbortTransactionRecord::record_type) {
      leave_transaction();
    } else if (end_.in_transaction) {
      held_.push_back(protocol::copy_of(value));
    } else {
      image_.replay(value, delta_);
    }
  }

  void leave_transaction() {
    held_.clear();
    end_.in_transaction = false;
  }

  static std::runtime_error damaged(const std::filesystem::path& file, std::uint64_t position) {
    return std::runtime_error(fmt::format(
        "{} is damaged at byte {}, and to go on would lose topics; restore it from a copy", file.string(), position));
  }

  MetadataImage& image_;
  MetadataDelta& delta_;
  MetadataLogEnd end_;
  protocol::Offset snapshot_end_ = 0;
  std::vector<protocol::Bytes> held_;
};

}  // namespace

std::optional<std::filesystem::path> bootstrap_file_of(const std::filesystem::path& log_dir) {
  if (std::filesystem::exists(log_dir / "bootstrap.checkpoint")) return log_dir / "bootstrap.checkpoint";
  const MetadataFiles snapshots = list_metadata_files(metadata_dir_in(log_dir), ".checkpoint");
  return snapshots.empty() ? std::nullopt : std::optional(snapshots.begin()->second);
}

std::vector<protocol::Bytes> bootstrap_records_in(const std::filesystem::path& file) {
  std::vector<protocol::Bytes> values;
  read_metadata_file(file, [&values](const protocol::BatchHeader& header, protocol::ByteView batch) {
    if (header.has(protocol::batch_attribute::control)) return;
    for (const protocol::ByteView value : values_in(header, batch)) values.push_back(protocol::copy_of(value));
  });
  return values;
}

MetadataLogEnd replay_metadata_log(const std::filesystem::path& metadata_dir, MetadataImage& image,
                                   MetadataDelta& delta) {
  return MetadataReplay(image, delta).run(metadata_dir);
}

}  // namespace broker
