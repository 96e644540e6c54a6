// Prints an item as a tree: a row for each label, with its byte range, its first bytes, its name and its value.
#include <fmt/format.h>

#include "tester/inspect/listing.hpp"
#include "tester/terminal.hpp"

namespace tester {
namespace {

constexpr std::size_t bytes_in_a_row = 8;
constexpr std::size_t range_columns = 13;
constexpr std::size_t hex_columns = 3 * bytes_in_a_row + 1;

class TreePrinter : public ItemPrinter {
 public:
  TreePrinter(std::ostream& out, bool colour) : out_(out), paint_{colour} {}

  void begin(const ListedItem& item) override {
    open_.clear();
    out_ << paint_.bold(item.title) << (item.subtitle.empty() ? "" : "  ") << paint_.dim(item.subtitle) << '\n';
  }

  void add(const ListedItem& item, const Label& label) override {
    const std::vector<std::string_view> parts = path_parts(label.path);
    const std::size_t depth = parts.size() - 1;
    open_groups(parts);
    const std::string name = label.name().substr(label.path.size() - parts.back().size());
    out_ << fmt::format("{}  {:<{}} {:{}}{}: {}  {}\n", paint_.dim(range_of(item, label)), hex_of(item, label),
                        hex_columns, "", 2 * depth, paint_.cyan(name), label.value, paint_.dim(label.type));
    if (!label.problem.empty()) out_ << indent(depth) << paint_.red("! " + label.problem) << '\n';
  }

  void end(const ListedItem& /*item*/) override { out_ << '\n'; }

 private:
  void open_groups(const std::vector<std::string_view>& parts) {
    std::size_t shared = 0;
    while (shared < open_.size() && shared + 1 < parts.size() && open_[shared] == parts[shared]) ++shared;
    open_.resize(shared);
    for (std::size_t depth = shared; depth + 1 < parts.size(); ++depth) {
      open_.emplace_back(parts[depth]);
      out_ << indent(depth) << paint_.bold(parts[depth]) << '\n';
    }
  }

  static std::string indent(std::size_t depth) { return std::string(range_columns + hex_columns + 3 + 2 * depth, ' '); }

  static std::string range_of(const ListedItem& item, const Label& label) {
    const std::size_t origin = label.inflated ? 0 : item.origin;
    std::string range = fmt::format("{}{}", label.inflated ? "~" : "", origin + label.begin);
    if (label.end > label.begin + 1) range += fmt::format("-{}", origin + label.end - 1);
    return fmt::format("{:>{}}", range, range_columns);
  }

  static std::string hex_of(const ListedItem& item, const Label& label) {
    if (label.inflated) return "";
    const protocol::ByteView bytes = item.bytes.subspan(label.begin, label.end - label.begin);
    if (bytes.size() <= bytes_in_a_row) return protocol::to_hex(bytes, " ");
    return protocol::to_hex(bytes.first(bytes_in_a_row - 1), " ") + " ..";
  }

  std::ostream& out_;
  Paint paint_;
  std::vector<std::string> open_;  // the groups that the last row stood in
};

}  // namespace

std::unique_ptr<ItemPrinter> tree_printer(std::ostream& out, bool colour) {
  return std::make_unique<TreePrinter>(out, colour);
}

}  // namespace tester
