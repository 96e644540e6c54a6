#include "tester/grade/roster/spelling.hpp"

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>

namespace tester {
namespace {

using boost::locale::conv::utf_to_utf;

struct Folding {
  char32_t from;
  const char32_t* to;
};

constexpr Folding foldings[] = {
#include "foldings.inc"
};

bool is_accent(char32_t character) { return character >= 0x300 && character <= 0x36f; }

// A Korean syllable is numbered by its two or three letters.
std::u32string hangul_letters(char32_t syllable) {
  constexpr char32_t vowels = 21;
  constexpr char32_t endings = 28;  // the first is none
  const char32_t number = syllable - U'가';
  std::u32string letters{0x1100 + number / endings / vowels, 0x1161 + number / endings % vowels};
  if (number % endings != 0) letters += char32_t{0x11a7 + number % endings};
  return letters;
}

std::u32string folded_character(char32_t character) {
  if (character >= U'가' && character <= U'힣') return hangul_letters(character);
  const Folding* found = std::ranges::lower_bound(foldings, character, {}, &Folding::from);
  return found != std::end(foldings) && found->from == character ? found->to : std::u32string{character};
}

}  // namespace

std::string folded(std::string_view text) {
  std::u32string result;
  for (const char32_t character : utf_to_utf<char32_t>(std::string(text))) result += folded_character(character);
  // Keyboards differ in which of a letter's two accents they put first.
  for (auto accents = result.begin(); accents != result.end();) {
    accents = std::find_if(accents, result.end(), is_accent);
    const auto next_letter = std::find_if_not(accents, result.end(), is_accent);
    std::sort(accents, next_letter);
    accents = next_letter;
  }
  return utf_to_utf<char>(result);
}

std::vector<std::string> name_words(std::string_view text) {
  std::vector<std::string> words(1);
  for (const char byte : folded(text)) {
    if (static_cast<unsigned char>(byte) >= 0x80 || (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9')) {
      words.back() += byte;
    } else {
      words.emplace_back();
    }
  }
  std::erase(words, "");
  return words;
}

std::string run_together(std::string_view text) {
  std::string letters;
  for (const std::string& word : name_words(text)) letters += word;
  return letters;
}

std::string without_accents(std::string_view text) {
  std::u32string characters = utf_to_utf<char32_t>(std::string(text));
  std::erase_if(characters, is_accent);
  return utf_to_utf<char>(characters);
}

bool is_all_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

}  // namespace tester
