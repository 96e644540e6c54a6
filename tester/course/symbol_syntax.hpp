// How cases and fixtures write a symbol: `$topic.orders` as a whole value, or `${topic.orders}` within text.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tester {

// What a fixture holds for a value that differs between recordings.
constexpr const char* any_value = "$any";

// The last is for fixtures alone.
constexpr std::array<std::string_view, 12> symbol_kinds{"letters.", "topic.", "id.",    "id64.",  "group.",  "member.",
                                                        "text.",    "bytes.", "batch.", "bound.", "broker.", "chosen."};

constexpr std::string_view symbol_letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";

struct SymbolUse {
  std::string symbol;  // "bound.epoch"
  std::int64_t plus;   // the 1 of $bound.epoch+1
  std::size_t begin;
  std::size_t end;
};

// A dollar sign that starts no known kind of symbol is plain text.
std::vector<SymbolUse> symbols_in(std::string_view text);

}  // namespace tester
