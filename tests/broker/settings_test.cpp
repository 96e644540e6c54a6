// The .properties format, typed settings and listeners.
#include "reference_broker/config/settings.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "reference_broker/config/listener.hpp"
#include "tests/support/paths.hpp"

namespace broker {
namespace {

auto fails_with(const std::string& words) {
  return testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr(words));
}

Settings settings_from(std::string_view text) { return Settings(parse_properties(text, "test")); }

TEST(Properties, SeparatorsCommentsAndLineEndsAreJavas) {
  const Properties expected{{"a", "1"}, {"b", "2"}, {"c", "3 "}, {"d", "= #4"}, {"e", ""}, {"f", "last"}};
  EXPECT_EQ(parse_properties("\xef\xbb\xbf"
                             "a=1\r\n  b : 2\r# no \\\nc\t3 \n! no\n\nd = = #4\ne\nf=first\nf=last",
                             "test"),
            expected);
}

TEST(Properties, AnOddBackslashJoinsTheNextLine) {
  const Properties expected{{"a", "1,#2"}, {"b", "x\\"}, {"c", "y"}, {"d", "z"}};
  EXPECT_EQ(parse_properties("a=1,\\\r\n    #2\nb=x\\\\\nc=y\\\n\nd=z\\", "test"), expected);
}

TEST(Properties, EscapesBecomeUtf8) {
  const Properties expected{{"a b=c", "\t\n\r\fqA\xc3\xa9\xe2\x82\xac\xf0\x9f\x98\x80"}};
  EXPECT_EQ(parse_properties(R"(a\ b\=c=\t\n\r\f\q\u0041\u00e9\u20AC\ud83d\ude00)", "test"), expected);
}

TEST(Properties, AnErrorNamesItsLine) {
  EXPECT_THAT([] { settings_from("a=1\\\n2\r\nb=C:\\users"); }, fails_with("test, line 3: \\u needs four hex digits"));
  EXPECT_THAT([] { settings_from("a=\\u12"); }, fails_with("line 1"));
  EXPECT_THAT([] { settings_from("a=\\ud83d"); }, fails_with("surrogate"));
  EXPECT_THAT([] { settings_from(std::string_view("a\0=\0", 4)); }, fails_with("UTF-8"));
  EXPECT_THAT([] { settings_from("a=1\nb=caf\xe9"); }, fails_with("test, line 2: this is not text in UTF-8"));
}

TEST(Properties, AFileThatCannotBeOneIsRefused) {
  const support::ScratchDirectory scratch;
  EXPECT_THAT([&] { read_properties(scratch / "absent"); }, fails_with("absent\": No such file"));
  EXPECT_THAT([&] { read_properties(scratch.path()); }, fails_with("Is a directory"));
  tester::write_file(scratch / "huge", std::string((1 << 20) + 1, '#'));
  EXPECT_THAT([&] { read_properties(scratch / "huge"); }, fails_with("over the limit of 1048576 bytes"));
}

TEST(Settings, ValuesAreTrimmedAndTyped) {
  const Settings settings = settings_from("n=+12 \nflag=TRUE\nlist=a, b ,,c\nbroker.id=4\nlog.dir=/x");
  EXPECT_EQ(settings.integer<std::size_t>("n", 1), 12);
  EXPECT_EQ(settings.millis("absent", Millis{7}), Millis{7});
  EXPECT_TRUE(settings.flag("flag", false));
  EXPECT_THAT(settings.list("list"), testing::ElementsAre("a", "b", "c"));
  EXPECT_EQ(settings.node_id(), 4);
  EXPECT_EQ(settings.log_directory(), "/x");
}

TEST(Settings, ABadValueIsRefusedWithItsKey) {
  for (const char* value : {"", "12x", "1.5", "-1", "+-1", "101", "99999999999999999999"}) {
    EXPECT_THAT(
        [&] {
          Settings(Properties{{"size", value}}).integer("size", 5, 0, 100);
        },
        fails_with(fmt::format("size is \"{}\", but must be a whole number from 0 to 100", value)));
  }
  EXPECT_THAT([] { settings_from("on=\\u001b[2J").flag("on", true); }, fails_with("on is \"\\x1b[2J\""));
  EXPECT_THAT([] { settings_from("log.dirs=/a,/b").log_directory(); }, fails_with("exactly one directory"));
}

TEST(Listeners, WithoutSettingsOnlyThisMachineIsServed) {
  const std::vector<Listener> listeners = configured_listeners({});
  ASSERT_EQ(listeners.size(), 1);
  EXPECT_EQ(listeners[0].bound.to_string(), "127.0.0.1:9092");
  EXPECT_EQ(listeners[0].advertised, listeners[0].bound);
}

TEST(Listeners, TheSettingsOfKafkasSampleGiveOneListener) {
  const std::vector<Listener> listeners = configured_listeners(settings_from(R"(
process.roles=broker,controller
node.id=3
listeners=PLAINTEXT://:9092,CONTROLLER://:9093
advertised.listeners=PLAINTEXT://localhost:9092,CONTROLLER://localhost:9093
controller.listener.names=CONTROLLER
listener.security.protocol.map=CONTROLLER:PLAINTEXT,PLAINTEXT:PLAINTEXT,SSL:SSL,SASL_PLAINTEXT:SASL_PLAINTEXT)"));
  ASSERT_EQ(listeners.size(), 1);
  EXPECT_EQ(listeners[0].node_id, 3);
  EXPECT_EQ(listeners[0].bound, (Endpoint{"", 9092}));
  EXPECT_EQ(listeners[0].advertised, (Endpoint{"localhost", 9092}));
}

TEST(Listeners, EachAdvertisesAnAddressThatCanBeReached) {
  const auto listeners =
      configured_listeners(settings_from("listeners=a://[::1]:1,b://0.0.0.0:2\nadvertised.listeners=A://far:3"));
  ASSERT_EQ(listeners.size(), 2);
  EXPECT_EQ(listeners[0].bound, (Endpoint{"::1", 1}));
  EXPECT_EQ(listeners[0].advertised, (Endpoint{"far", 3}));
  EXPECT_THAT(listeners[1].advertised.host, testing::Not(testing::AnyOf("", "0.0.0.0")));
}

TEST(Listeners, WhatCannotBeServedIsRefused) {
  const std::map<std::string, std::string> reasons{{"localhost:1", "NAME://host:port"},
                                                   {"nothing", "NAME://host:port"},
                                                   {"A://host", "NAME://host:port"},
                                                   {"A://h:65536", "up to 65535"},
                                                   {"A://h:1,a://h:2", "twice"},
                                                   {"CONTROLLER://:1", "not the controller's"},
                                                   {"SSL://:1", "TLS"},
                                                   {"OUT://:1\nlistener.security.protocol.map=OUT:SASL_SSL", "TLS"}};
  for (const auto& entry : reasons) {
    EXPECT_THAT([&] { configured_listeners(settings_from("listeners=" + entry.first)); }, fails_with(entry.second));
  }
}

}  // namespace
}  // namespace broker
