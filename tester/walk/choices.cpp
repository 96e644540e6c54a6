#include "tester/walk/choices.hpp"

namespace tester::walk {

std::int32_t Chooser::below(std::size_t count) {
  std::vector<std::uint32_t>& numbers = noted_->numbers;
  if (next_number_ == numbers.size()) numbers.push_back(fresh_ == nullptr ? 0 : fresh_->next() % count);
  return static_cast<std::int32_t>(numbers[next_number_++] % count);
}

std::vector<Chooser> Chooser::some(std::int32_t most) {
  if (next_list_ == noted_->lists.size()) noted_->lists.emplace_back(fresh_ == nullptr ? 1 : 1 + fresh_->next() % most);
  std::vector<Chooser> entries;
  for (Choices& entry : noted_->lists[next_list_++]) {
    if (std::ssize(entries) < most) entries.emplace_back(entry, fresh_);
  }
  return entries;
}

}  // namespace tester::walk
