#include "tester/inspect/listing.hpp"

#include <fmt/format.h>

#include "tester/text.hpp"

namespace tester {

void Listing::show(const ListedItem& item) {
  ++items_shown_;
  printer_->begin(item);
  item.walk([&](const Label& label) {
    if (!label.problem.empty() && label.problem != item.not_decoded && problems_++ == 0)
      first_problem_ = fmt::format("{}: {}", item.title, label.problem);
    printer_->add(item, label);
  });
  printer_->end(item);
  if (!item.not_decoded.empty() && not_decoded_.insert(item.not_decoded).second)
    warn(fmt::format("{}: {}", item.title, item.not_decoded));
}

void Listing::warn(std::string_view sentence) { warnings_ << "warning: " << printable(sentence) << '\n'; }

void Listing::finish() {
  if (problems_ == 1) warn(first_problem_);
  if (problems_ > 1) warn(fmt::format("{} (the first of {} problems)", first_problem_, problems_));
}

std::vector<std::string_view> path_parts(std::string_view path) {
  std::vector<std::string_view> parts;
  for (std::size_t dot = path.find('.'); dot != std::string_view::npos; dot = path.find('.')) {
    parts.push_back(path.substr(0, dot));
    path.remove_prefix(dot + 1);
  }
  parts.push_back(path);
  return parts;
}

}  // namespace tester
