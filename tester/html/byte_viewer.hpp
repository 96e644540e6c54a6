// The byte viewer of the site and the report. It is written as a plain table, from which web/bytes.js builds the
// pane of bytes that light up.
#pragma once

#include <vector>

#include "tester/html/html.hpp"

namespace tester {

struct ViewedField {
  std::string hex;  // "00 12"; with … where bytes are left out
  std::string name;
  std::string meaning;
  std::size_t size = 0;  // in bytes, where `hex` has only some of them
  bool is_wrong = false;
};

Html byte_viewer(std::string_view caption, const std::vector<ViewedField>& fields);

// Viewers that stand side by side, in which pointing at a field lights it in all.
Html linked_viewers(const Html& viewers);

}  // namespace tester
