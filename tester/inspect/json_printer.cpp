// Prints an item as one line of JSON. Labels come in the order of their paths, so it is written as they come and
// never held: a reply may have a million records.
#include "tester/inspect/listing.hpp"

namespace tester {
namespace {

constexpr std::size_t max_listed_problems = 100;

// It prints only ASCII, so that nothing in it can steer a terminal.
class JsonPrinter : public ItemPrinter {
 public:
  explicit JsonPrinter(std::ostream& out) : out_(out) {}

  void begin(const ListedItem& item) override {
    std::string facts = protocol::to_ascii_text(item.facts);
    facts.pop_back();
    out_ << facts;
    open_ = {{.has_entries = !item.facts.empty()}};
    has_body_ = false;
    problems_.clear();
  }

  void add(const ListedItem& item, const Label& label) override {
    if (!label.problem.empty() && problems_.size() < max_listed_problems) problems_.push_back(label.problem);
    if (item.is_frame && label.path == "Size") return;
    const std::vector<std::string_view> steps = steps_to(label.path, item.is_frame);
    has_body_ = has_body_ || steps.front() == "body";
    move_to(steps);
    if (!label.json) return;
    start_entry(steps.back());
    out_ << protocol::to_ascii_text(*label.json);
  }

  void end(const ListedItem& /*item*/) override {
    close_down_to(1);
    if (!has_body_) out_ << R"(,"body":{})";
    if (!problems_.empty()) out_ << R"(,"problems":)" << protocol::to_ascii_text(problems_);
    out_ << "}\n";
  }

 private:
  struct Container {
    std::string step;  // that leads to it
    bool is_array = false;
    bool has_entries = false;
  };

  // "Topics[0].Name" is body, Topics, [0] and Name.
  static std::vector<std::string_view> steps_to(std::string_view path, bool is_frame) {
    constexpr std::string_view header = "Header.";
    const bool in_header = is_frame && path.starts_with(header);
    std::vector<std::string_view> steps{in_header ? "header" : "body"};
    for (const std::string_view part : path_parts(path.substr(in_header ? header.size() : 0))) {
      const std::size_t bracket = part.find('[');
      steps.push_back(part.substr(0, bracket));
      if (bracket != std::string_view::npos) steps.push_back(part.substr(bracket));
    }
    return steps;
  }

  // Opens what holds the last step, and closes all else.
  void move_to(const std::vector<std::string_view>& steps) {
    std::size_t depth = 1;
    while (depth < open_.size() && depth < steps.size() && open_[depth].step == steps[depth - 1]) ++depth;
    close_down_to(depth);
    for (; depth < steps.size(); ++depth) {
      start_entry(steps[depth - 1]);
      open_.push_back({std::string(steps[depth - 1]), steps[depth].starts_with('[')});
      out_ << (open_.back().is_array ? '[' : '{');
    }
  }

  void close_down_to(std::size_t depth) {
    for (; open_.size() > depth; open_.pop_back()) out_ << (open_.back().is_array ? ']' : '}');
  }

  // Names come from the schemas, and need no escapes.
  void start_entry(std::string_view step) {
    if (std::exchange(open_.back().has_entries, true)) out_ << ',';
    if (!open_.back().is_array) out_ << '"' << step << "\":";
  }

  std::ostream& out_;
  std::vector<Container> open_;
  bool has_body_ = false;
  std::vector<std::string> problems_;
};

}  // namespace

std::unique_ptr<ItemPrinter> json_printer(std::ostream& out) { return std::make_unique<JsonPrinter>(out); }

}  // namespace tester
