#include "tester/course/symbol_syntax.hpp"

#include <algorithm>

#include "tester/text.hpp"

namespace tester {

std::vector<SymbolUse> symbols_in(std::string_view text) {
  const auto end_of = [&](std::string_view letters, std::size_t from) {
    return std::min(text.find_first_not_of(letters, from), text.size());
  };
  std::vector<SymbolUse> uses;
  for (std::size_t at = text.find('$'); at != std::string_view::npos; at = text.find('$', at + 1)) {
    const bool braced = text.substr(at + 1).starts_with('{');
    const std::size_t start = at + (braced ? 2 : 1);
    const auto* kind =
        std::ranges::find_if(symbol_kinds, [&](auto each) { return text.substr(start).starts_with(each); });
    if (kind == symbol_kinds.end()) continue;
    std::size_t end = end_of(symbol_letters, start + kind->size());
    SymbolUse use{std::string(text.substr(start, end - start)), 0, at, 0};
    if ((*kind == "bound." || *kind == "broker.") && end < text.size() && (text[end] == '+' || text[end] == '-')) {
      const std::size_t digits_end = end_of("0123456789", end + 1);
      if (const auto amount = parse_integer(text.substr(end + 1, digits_end - end - 1))) {
        use.plus = text[end] == '+' ? *amount : -*amount;
        end = digits_end;
      }
    }
    if (braced && !text.substr(end).starts_with('}')) continue;
    use.end = end + (braced ? 1 : 0);
    uses.push_back(std::move(use));
  }
  return uses;
}

}  // namespace tester
