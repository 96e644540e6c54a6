// Somebody else's broker is found however it listens, also where binding beside it is allowed, as on macOS.
#include "tester/launch/ports.hpp"

#include <gmock/gmock.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include "tester/files.hpp"

namespace tester {
namespace {

template <typename Address>
void expect_found_while_it_listens(int family, const Address& address, Port port) {
  const Descriptor listener(::socket(family, SOCK_STREAM, 0));
  if (!listener.is_open()) GTEST_SKIP() << "this machine lacks the address family";
  ASSERT_EQ(::bind(listener.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
  EXPECT_FALSE(something_accepts_on(port));
  ASSERT_EQ(::listen(listener.get(), 5), 0);
  EXPECT_TRUE(something_accepts_on(port));
}

TEST(Ports, AListenerOnEveryAddressIsFoundByConnecting) {
  const Port port = free_port();
  sockaddr_in everywhere{};
  everywhere.sin_family = AF_INET;
  everywhere.sin_port = htons(port);
  expect_found_while_it_listens(AF_INET, everywhere, port);
}

TEST(Ports, SoIsOneOnBothFamiliesAsJavaOpensIt) {
  const Port port = free_port();
  sockaddr_in6 everywhere{};
  everywhere.sin6_family = AF_INET6;
  everywhere.sin6_port = htons(port);
  expect_found_while_it_listens(AF_INET6, everywhere, port);
}

}  // namespace
}  // namespace tester
