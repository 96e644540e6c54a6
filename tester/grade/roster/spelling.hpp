// The forms in which two spellings of a name are compared.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tester {

// In lower case, with accents apart from their letters, as macOS stores them, and with no invisible characters.
std::string folded(std::string_view text);

// Folded. Spaces and punctuation part them.
std::vector<std::string> name_words(std::string_view text);

// The same words, run together: "O'Neil, Ada" gives "oneilada".
std::string run_together(std::string_view text);

// Of folded text.
std::string without_accents(std::string_view text);

bool is_all_digits(std::string_view text);

}  // namespace tester
