#include "protocol/saved_text.hpp"

#include <algorithm>
#include <boost/locale/utf.hpp>
#include <iterator>

namespace protocol {

std::string decode_text(std::string_view saved) {
  namespace utf = boost::locale::utf;
  std::string text;
  for (auto next = saved.begin(); next != saved.end();) {
    switch (const utf::code_point character = utf::utf_traits<char>::decode(next, saved.end())) {
      case 0:
      case utf::illegal:
      case utf::incomplete: throw NotText(1 + std::ranges::count(text, '\n'));
      case U'\r':
        if (next == saved.end() || *next != '\n') text += '\n';
        break;
      case U'\u00a0':  // the no-break space, and the narrow one
      case U'\u202f': text += ' '; break;
      case U'\ufeff':  // the byte order mark, and the space without width
      case U'\u200b': break;
      default: utf::utf_traits<char>::encode(character, std::back_inserter(text));
    }
  }
  return text;
}

}  // namespace protocol
