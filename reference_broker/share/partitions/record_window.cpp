// Splits and merges a window's runs, and keeps their indexes in step.
#include "reference_broker/share/partitions/record_window.hpp"

#include <algorithm>

namespace broker {

using protocol::Offset;

Offset RecordWindow::first_available(Offset from) const {
  const auto found = available_.lower_bound(from);
  return found == available_.end() ? end_ : std::max(from, run_at(*found).offsets.first);
}

// stage: share-lock-expiry
const RecordRun* RecordWindow::first_to_expire() const {
  return by_deadline_.empty() ? nullptr : &run_at(by_deadline_.begin()->second);
}

// stage: share-close
const RecordRun* RecordWindow::first_held_by(std::string_view member) const {
  const auto held = by_holder_.find(member);
  return held == by_holder_.end() ? nullptr : &run_at(*held->second.begin());
}

void RecordWindow::extend_to(Offset end) {
  if (end <= end_) return;
  insert_merging({{end_, end - 1}, {}});
  end_ = end;
}

void RecordWindow::set(OffsetRange offsets, Delivery delivery) {
  split_before(offsets.first);
  split_before(offsets.last + 1);
  auto run = runs_.lower_bound(offsets.first);
  while (run != runs_.end() && run->first <= offsets.last) remove(run++);
  insert_merging({offsets, std::move(delivery)});
}

void RecordWindow::move_start(Offset start) {
  if (start <= start_) return;
  split_before(start);
  while (!runs_.empty() && runs_.begin()->first < start) remove(runs_.begin());
  start_ = start;
  end_ = std::max(end_, start);
}

// Afterwards no run holds both `offset` and the record before it.
void RecordWindow::split_before(Offset offset) {
  const auto found = runs_.lower_bound(offset);
  if (found == runs_.end() || found->second.offsets.first >= offset) return;
  RecordRun whole = remove(found);
  insert({{whole.offsets.first, offset - 1}, whole.delivery});
  insert({{offset, whole.offsets.last}, std::move(whole.delivery)});
}

void RecordWindow::insert_merging(RecordRun run) {
  const auto before = runs_.find(run.offsets.first - 1);
  if (before != runs_.end() && before->second.delivery == run.delivery) {
    run.offsets.first = remove(before).offsets.first;
  }
  const auto after = runs_.upper_bound(run.offsets.last);
  if (after != runs_.end() && after->second.delivery == run.delivery) run.offsets.last = remove(after).offsets.last;
  insert(std::move(run));
}

void RecordWindow::insert(RecordRun run) {
  const Offset key = run.offsets.last;
  if (run.delivery.finished()) {
    finished_count_ += run.offsets.size();
  } else if (run.delivery.state == RecordState::available) {
    available_.insert(key);
  } else {
    by_deadline_.emplace(run.delivery.lock_deadline, key);
    by_holder_[run.delivery.holder].insert(key);
  }
  runs_.emplace(key, std::move(run));
}

RecordRun RecordWindow::remove(Runs::const_iterator run) {
  RecordRun removed = std::move(runs_.extract(run).mapped());
  const Offset key = removed.offsets.last;
  if (removed.delivery.finished()) {
    finished_count_ -= removed.offsets.size();
  } else if (removed.delivery.state == RecordState::available) {
    available_.erase(key);
  } else {
    by_deadline_.erase({removed.delivery.lock_deadline, key});
    const auto held = by_holder_.find(removed.delivery.holder);
    held->second.erase(key);
    if (held->second.empty()) by_holder_.erase(held);
  }
  return removed;
}

}  // namespace broker
