#include <gmock/gmock.h>

#include "protocol/number.hpp"
#include "protocol/saved_text.hpp"

namespace protocol {
namespace {

TEST(ParseNumber, TakesTheWholeTextOrNothing) {
  EXPECT_EQ(parse_number<int>("-12"), -12);
  EXPECT_EQ(parse_number<std::uint8_t>("fF", 16), 255);
  for (const char* text : {"", "1 ", " 1", "+1", "-1", "1.0", "0x1", "256"}) {
    EXPECT_EQ(parse_number<std::uint8_t>(text), std::nullopt) << text;
  }
}

TEST(SavedText, WhatCannotBeSeenMakesNoDifference) {
  for (const char* saved : {"a é\n\n😀\n", "a é\r\n\r\n😀\r\n", "a é\r\r😀\r", "\ufeffa é\n\n\ufeff😀\n", "a\u00a0é\n\n😀\n",
                            "a\u202fé\u200b\n\n😀\n"}) {
    EXPECT_EQ(decode_text(saved), "a é\n\n😀\n");
  }
}

TEST(SavedText, WhatIsNotUtf8IsRefusedWithItsLine) {
  using namespace std::string_view_literals;
  for (const std::string_view saved : {"a\r\ncaf\xe9\n"sv, "a\rb\0"sv, "a\n\xe2\x82"sv}) {
    EXPECT_THAT([&] { decode_text(saved); }, testing::Throws<NotText>(testing::Field(&NotText::line, 2)));
  }
}

}  // namespace
}  // namespace protocol
