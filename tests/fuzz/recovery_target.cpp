// A start after a crash, on a directory with one damaged file: a log, an index, a snapshot or a checkpoint.
#include <spdlog/spdlog.h>

#include "tests/fuzz/targets.hpp"
#include "tests/support/test_topics.hpp"

namespace fuzz {
namespace {

namespace fs = std::filesystem;

// Numbered in this order by the input's first byte, and so by seed_corpus.py.
std::map<std::string, std::string> files_below(const fs::path& directory) {
  std::map<std::string, std::string> contents;
  for (const auto& entry : fs::recursive_directory_iterator(directory)) {
    if (entry.is_regular_file() && !entry.path().filename().string().starts_with('.'))
      contents.emplace(entry.path().lexically_relative(directory), tester::read_file(entry.path()));
  }
  return contents;
}

// No crash leaves these behind, since their CRCs are right. Cutting them would lose records, so the broker refuses.
bool is_no_crash_damage(std::string_view refusal) {
  constexpr std::array causes{"This broker has no transactions", "has a damaged marker", "from before Kafka 0.11"};
  return std::ranges::any_of(causes, [&](const char* cause) { return refusal.find(cause) != std::string_view::npos; });
}

// Whatever is left of a log, it is sound and goes on from its end.
void require_sound(broker::Replica& replica) {
  const broker::Log& log = replica.log();
  for (broker::BatchWalk walk = log.walk_from(log.start_offset()); const auto batch = walk.next();) {
    if (batch->header.crc != protocol::compute_batch_crc(batch->read()))
      throw std::logic_error("a corrupt batch is kept");
  }
  const protocol::Offset end = log.end_offset();
  replica.append_own(support::test_batch(1));
  if (log.end_offset() != end + 1 || log.walk_from(end).next().value().header.base_offset != end)
    throw std::logic_error("a new batch is not where the log ended");
}

}  // namespace

void recover_log(protocol::ByteView input) {
  static const auto files = files_below(support::checkout() / "tests/log/samples/1");
  if (input.empty()) return;
  spdlog::set_level(spdlog::level::off);
  const support::ScratchDirectory directory;
  // Without its recovery points, the broker has to check everything.
  for (const auto& [file, content] : files) {
    if (file != "recovery-point-offset-checkpoint") tester::write_file(directory / file, content);
  }
  const fs::path damaged = std::next(files.begin(), (input[0] & 0x7f) % std::ssize(files))->first;
  protocol::Bytes content = protocol::copy_of(input.subspan(1));
  if (input[0] >= 0x80) put_crcs_right(content);
  tester::write_file(directory / damaged, protocol::as_text(content));

  std::optional<support::TestBroker> broker;
  try {
    broker.emplace(broker::Properties{{"log.dirs", directory.path()}});
  } catch (const std::runtime_error& refusal) {
    const bool is_users = damaged.has_parent_path() && !damaged.string().starts_with("__");
    if (is_users && !is_no_crash_damage(refusal.what())) throw;
    return;
  }
  for (const auto& [name, topic] : broker->node().metadata.topics.by_name()) {
    for (const broker::Partition& partition : topic.partitions) require_sound(broker->replica(name, partition.index));
  }
}

}  // namespace fuzz
