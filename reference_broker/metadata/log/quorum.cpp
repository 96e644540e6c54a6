// Reads and writes the control records of KRaft (KIP-853), whose key is a version and a type, two bytes each.
#include "reference_broker/metadata/log/quorum.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdlib>

#include "protocol/decoder.hpp"
#include "protocol/encoder.hpp"
#include "protocol/messages/kraft_version_record.hpp"
#include "protocol/messages/leader_change_message.hpp"
#include "protocol/messages/snapshot_footer_record.hpp"
#include "protocol/messages/snapshot_header_record.hpp"
#include "protocol/messages/voters_record.hpp"
#include "reference_broker/log/disk/file.hpp"
#include "reference_broker/metadata/log/metadata_file.hpp"

namespace broker {
namespace {

enum class ControlType : std::uint8_t { leader_change = 2, snapshot_header, snapshot_footer, kraft_version, voters };

protocol::Bytes control_key(ControlType type) { return {0, 0, 0, static_cast<std::uint8_t>(type)}; }

// A control record's first field is its own version.
template <class Message>
std::vector<protocol::NodeId> voters_of(protocol::ByteView value) {
  const auto version = protocol::Reader(value).integer<protocol::Version>();
  if (!Message::valid_versions.contains(version)) throw std::runtime_error("only a newer Kafka can read its voters");
  protocol::Reader in(value);
  std::vector<protocol::NodeId> ids;
  for (const auto& voter : protocol::decode<Message>(in, version).voters) ids.push_back(voter.voter_id);
  return ids;
}

// Voters that are set in server.properties are in no snapshot, but Kafka notes them in this file, which is JSON.
std::vector<protocol::NodeId> voters_in_quorum_state(const std::filesystem::path& metadata_dir) {
  constexpr std::string_view label = "\"voterId\":";
  const std::string text = read_small_file(metadata_dir / "quorum-state").value_or("");
  std::vector<protocol::NodeId> ids;
  for (std::size_t at = text.find(label); at != std::string::npos; at = text.find(label, at + 1)) {
    ids.push_back(static_cast<protocol::NodeId>(std::strtol(text.c_str() + at + label.size(), nullptr, 10)));
  }
  return ids;
}

// stage: create-topics
template <class Message>
protocol::Bytes control_batch(protocol::Offset offset, ControlType type, const Message& message) {
  protocol::Writer value;
  protocol::encode(value, message, 0);
  const protocol::Bytes key = control_key(type);
  const protocol::Record record{.key = key, .value = value.bytes};
  return protocol::build_batch(
      {.base_offset = offset, .leader_epoch = 0, .attributes = protocol::batch_attribute::control}, {&record, 1});
}

}  // namespace

std::vector<protocol::NodeId> voters_named_in(const protocol::BatchHeader& header, protocol::ByteView batch) {
  std::vector<protocol::NodeId> ids;
  if (!header.has(protocol::batch_attribute::control)) return ids;
  for (protocol::Reader in(batch.subspan(protocol::batch_layout::header_bytes)); in.remaining() > 0;) {
    const protocol::Record record = protocol::read_record(in);
    if (!record.key || !record.value) continue;
    const protocol::Bytes key = protocol::copy_of(*record.key);
    if (key == control_key(ControlType::leader_change)) ids = voters_of<protocol::LeaderChangeMessage>(*record.value);
    if (key == control_key(ControlType::voters)) ids = voters_of<protocol::VotersRecord>(*record.value);
  }
  return ids;
}

void check_sole_voter(const Identity& identity, std::vector<protocol::NodeId> voters) {
  if (voters.empty()) voters = voters_in_quorum_state(metadata_dir_in(identity.log_dir));
  if (voters.empty() || voters == std::vector{identity.node_id}) return;
  throw std::runtime_error(fmt::format(
      "the voters of the metadata log are the nodes {}, and this broker is node {} alone: what it appended would part "
      "this copy from theirs. Run Kafka on this directory",
      fmt::join(voters, ", "), identity.node_id));
}

// stage: create-topics
void write_first_voters(const Identity& identity) {
  // The address is that of Kafka's sample settings. Once Kafka has elected itself, it records the one that it has.
  const protocol::VotersRecord::Voter self{
      identity.node_id, identity.directory_id, {{"CONTROLLER", "localhost", 9093}}, {0, 1}};
  protocol::Bytes snapshot = control_batch(0, ControlType::snapshot_header, protocol::SnapshotHeaderRecord{});
  protocol::append(snapshot,
                   control_batch(1, ControlType::kraft_version, protocol::KRaftVersionRecord{.kraft_version = 1}));
  protocol::append(snapshot, control_batch(2, ControlType::voters, protocol::VotersRecord{.voters = {self}}));
  protocol::append(snapshot, control_batch(3, ControlType::snapshot_footer, protocol::SnapshotFooterRecord{}));
  replace_file(metadata_dir_in(identity.log_dir) / "00000000000000000000-0000000000.checkpoint",
               protocol::as_text(snapshot), Survives::power_cut);
}

}  // namespace broker
