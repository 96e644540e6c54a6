// Where the inspector's findings go: a tree for people, or a line of JSON for each item.
#pragma once

#include <memory>
#include <ostream>
#include <set>

#include "tester/inspect/labels.hpp"

namespace tester {

// A message, a batch or an index entry.
struct ListedItem {
  std::string title;
  std::string subtitle;
  protocol::Json facts = protocol::Json::object();  // the same as the titles, for programs
  protocol::ByteView bytes;
  std::size_t origin = 0;  // the position of `bytes` in the file, where positions count from the file's start
  bool is_frame = false;
  std::string not_decoded;                     // the problem of a body whose layout is not known
  std::function<void(const LabelSink&)> walk;  // positions count in `bytes`
};

class ItemPrinter {
 public:
  virtual ~ItemPrinter() = default;
  virtual void begin(const ListedItem& item) = 0;
  virtual void add(const ListedItem& item, const Label& label) = 0;
  virtual void end(const ListedItem& item) = 0;
};

std::unique_ptr<ItemPrinter> tree_printer(std::ostream& out, bool colour);
std::unique_ptr<ItemPrinter> json_printer(std::ostream& out);

class Listing {
 public:
  Listing(std::unique_ptr<ItemPrinter> printer, std::ostream& warnings)
      : printer_(std::move(printer)), warnings_(warnings) {}

  void show(const ListedItem& item);
  void warn(std::string_view sentence);

  // Sums up the problems that the items had, which are easy to miss in a long listing.
  void finish();

  std::size_t items_shown() const { return items_shown_; }
  std::size_t problems() const { return problems_; }

 private:
  std::unique_ptr<ItemPrinter> printer_;
  std::ostream& warnings_;
  std::size_t items_shown_ = 0;
  std::size_t problems_ = 0;
  std::string first_problem_;
  std::set<std::string> not_decoded_;
};

// "a.b[1].c" is a, b[1] and c.
std::vector<std::string_view> path_parts(std::string_view path);

}  // namespace tester
