// Several members fetch, acknowledge, stall and disconnect at random, and the broker crashes now and then. The share
// partition, with its runs and indexes, must agree throughout with a model that keeps one plain entry a record.
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include "reference_broker/share/state/share_state_records.hpp"
#include "tests/share/share_test_support.hpp"

namespace broker {
namespace {

using protocol::ErrorCode;
using protocol::Offset;

template <class Int>
Int any_from(Int least, Int most) {
  return *rc::gen::resize(100, rc::gen::inRange<Int>(least, most + 1));
}

class ShareModel {
 public:
  ShareModel() {
    queue_.policy = {Millis{100}, any_from<std::int16_t>(2, 6), any_from(5, 40)};
    stored_ = share_snapshot_of(queue_.partition);
  }

  void step() {
    const std::string member(1, any_from('a', 'c'));
    const int choice = any_from(0, 19);
    if (choice < 3) append();
    if (choice >= 3 && choice < 9) fetch(member);
    if (choice >= 9 && choice < 16) acknowledge(member);
    if (choice == 16 || choice == 17) pass(Millis{any_from(1, 80)});
    if (choice == 18) disconnect(member);
    if (choice == 19) crash();
    store();
    compare();
  }

  // None is lost: a member that accepts all it gets finishes every record.
  void drain() {
    pass(queue_.policy.lock_duration);
    for (AcquiredRanges ranges; !(ranges = fetch("z")).empty();) {
      for (const AcquiredRange& range : ranges) apply("z", {{range.offsets, AcknowledgeType::accept}});
    }
    compare();
    RC_ASSERT(start() == queue_.log_end);
  }

 private:
  Delivery& record(Offset offset) { return records_[static_cast<std::size_t>(offset)]; }

  Offset start() const { return std::ranges::find_if_not(records_, &Delivery::finished) - records_.begin(); }

  void append() {
    queue_.append(any_from(1, 6), any_from(1, 3));
    records_.resize(static_cast<std::size_t>(queue_.log_end));
  }

  // Which records a fetch takes is the broker's choice, within these bounds.
  AcquiredRanges fetch(const std::string& member) {
    const AcquireLimits limits{any_from(1, 12), any_from(1, 8), *rc::gen::arbitrary<bool>()};
    const Offset first_free = std::ranges::find(records_, RecordState::available, &Delivery::state) - records_.begin();
    const Offset cap = start() + queue_.policy.max_in_flight;
    AcquiredRanges ranges = queue_.fetch(member, limits);
    if (first_free < std::min(cap, queue_.log_end)) RC_ASSERT(!ranges.empty());
    if (!ranges.empty()) RC_ASSERT(ranges[0].offsets.first == first_free);

    constexpr std::int64_t rounding = 5;  // a batch has at most 6 records
    std::int64_t taken = 0;
    for (const auto& [offsets, count] : ranges) {
      RC_ASSERT(offsets.last < std::min(cap + rounding, queue_.log_end));
      for (Offset offset = offsets.first; offset <= offsets.last; ++offset, ++taken) {
        RC_ASSERT(record(offset).state == RecordState::available);
        RC_ASSERT(count == record(offset).count + 1);
        RC_ASSERT(count <= queue_.policy.delivery_limit);
        record(offset) = {RecordState::acquired, count, member, queue_.now + queue_.policy.lock_duration};
      }
    }
    RC_ASSERT(taken <= limits.max_records + (limits.exact ? 0 : rounding));
    return ranges;
  }

  // Mostly of records that the member holds, and sometimes of any.
  void acknowledge(const std::string& member) {
    std::vector<Acknowledgement> given;
    for (Offset next = 0; next <= queue_.log_end; ++next) {
      const auto holds = [&](Offset offset) { return offset < queue_.log_end && record(offset).holder == member; };
      if (any_from(0, 99) >= (holds(next) ? 60 : 1)) continue;
      const Offset first = next;
      while (holds(next + 1) && any_from(0, 3) > 0) ++next;
      given.push_back({{first, next}, static_cast<AcknowledgeType>(any_from(0, 4))});
    }
    apply(member, given);
  }

  void apply(const std::string& member, const std::vector<Acknowledgement>& given) {
    std::vector<std::pair<Offset, AcknowledgeType>> each;
    for (const auto& [offsets, type] : given) {
      for (Offset offset = std::max(start(), offsets.first); offset <= offsets.last; ++offset) {
        each.emplace_back(offset, type);
      }
    }
    const bool valid = std::ranges::all_of(
        each, [&](const auto& one) { return one.first < queue_.log_end && record(one.first).holder == member; });
    RC_ASSERT((queue_.acknowledge(member, given) == ErrorCode::none) == valid);
    if (!valid) return;
    for (const auto& [offset, type] : each) {
      Delivery& held = record(offset);
      switch (type) {
        case AcknowledgeType::accept: held = {RecordState::acknowledged, held.count}; break;
        case AcknowledgeType::release: release(held); break;
        case AcknowledgeType::renew: held.lock_deadline = queue_.now + queue_.policy.lock_duration; break;
        default: held = {RecordState::archived, held.count};
      }
    }
  }

  void release(Delivery& held) const {
    held = {held.count < queue_.policy.delivery_limit ? RecordState::available : RecordState::archived, held.count};
  }

  void pass(Millis time) {
    queue_.pass(time);
    for (Delivery& one : records_) {
      if (one.state == RecordState::acquired && one.lock_deadline <= queue_.now) release(one);
    }
  }

  void disconnect(const std::string& member) {
    queue_.partition.release_all(member, queue_.policy);
    for (Delivery& one : records_) {
      if (one.holder == member) release(one);
    }
  }

  void store() {
    updates_.push_back(share_update_of(queue_.partition, queue_.partition.take_changes()));
    if (any_from(0, 9) > 0) return;
    stored_ = share_snapshot_of(queue_.partition);
    updates_.clear();
  }

  // Only the deliveries that were under way are forgotten.
  void crash() {
    queue_.partition = share_partition_from(stored_);
    for (const auto& update : updates_) apply_share_update(queue_.partition, update);
    for (Delivery& one : records_) {
      if (one.state == RecordState::acquired) one = {RecordState::available, static_cast<std::int16_t>(one.count - 1)};
    }
  }

  void compare() {
    const RecordWindow& window = queue_.window();
    RC_ASSERT(window.start() == start());
    std::int64_t finished = 0;
    for (Offset offset = window.start(); offset < queue_.log_end; ++offset) {
      const bool same = record(offset) == (offset < window.end() ? window.run_at(offset).delivery : Delivery{});
      RC_ASSERT(same);
      finished += record(offset).finished() ? 1 : 0;
    }
    RC_ASSERT(window.finished_count() == finished);
  }

  QueueOnLog queue_;
  std::vector<Delivery> records_;  // by offset
  protocol::ShareSnapshotValue stored_;
  std::vector<protocol::ShareUpdateValue> updates_;
};

TEST(ShareModel, ThePartitionAgreesWithAPlainModel) {
  rc::detail::TestParams params;
  params.seed = 932;
  params.maxSuccess = 200;
  params.disableShrinking = true;  // a run's later choices depend on its earlier ones
  rc::detail::TestListenerAdapter quiet;
  const auto property = [] {
    ShareModel model;
    for (int step = 0; step < 80; ++step) model.step();
    model.drain();
  };
  const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata{}, params, quiet);
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << report.str();
}

}  // namespace
}  // namespace broker
