#include "tester/playground/console.hpp"

#include <utility>

#include "tester/text.hpp"

namespace tester {
namespace {

// The number of bytes at the end that start a UTF-8 character and do not finish it.
std::size_t unfinished_character_bytes(std::string_view text) {
  for (std::size_t count = 1; count <= std::min<std::size_t>(3, text.size()); ++count) {
    const auto byte = static_cast<unsigned char>(text[text.size() - count]);
    if (byte < 0x80) return 0;
    if (byte >= 0xc0) return count < (byte >= 0xf0 ? 4U : byte >= 0xe0 ? 3U : 2U) ? count : 0;
  }
  return 0;
}

// A reader that has gone, as `head` does, is no reason to end the broker.
void put_now(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stdout);
  std::fflush(stdout);
}

}  // namespace

void Console::show_output(std::string_view piece) {
  const std::scoped_lock lock(mutex_);
  const std::string text = split_character_.append(piece);
  const std::size_t whole = text.size() - unfinished_character_bytes(text);
  split_character_ = text.substr(whole);
  std::string shown;
  for (const char letter : printable(text.substr(0, whole))) {
    if (!std::exchange(is_mid_line_, letter != '\n')) shown += paint.dim("│ ");
    shown += letter;
  }
  put_now(shown);
}

void Console::say(std::string_view lines) {
  const std::scoped_lock lock(mutex_);
  if (std::exchange(is_mid_line_, false)) put_now("\n");
  put_now(lines);
}

}  // namespace tester
