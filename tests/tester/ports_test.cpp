// Somebody else's broker is found however it listens, also where binding beside it is allowed, as on macOS.
#include "tester/launch/ports.hpp"

#include <gmock/gmock.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include "tester/files.hpp"

namespace tester {
namespace {

// An address of zeros means every interface, and any free port.
template <typename Address>
void expect_found_while_it_listens(Address address, in_port_t Address::*port) {
  auto* const generic = reinterpret_cast<sockaddr*>(&address);
  socklen_t size = sizeof address;
  const Descriptor listener(::socket(generic->sa_family, SOCK_STREAM, 0));
  if (!listener.is_open()) GTEST_SKIP() << "this machine lacks the address family";
  ASSERT_EQ(::bind(listener.get(), generic, size), 0);
  ASSERT_EQ(::getsockname(listener.get(), generic, &size), 0);
  EXPECT_FALSE(something_accepts_on(ntohs(address.*port)));
  ASSERT_EQ(::listen(listener.get(), 5), 0);
  EXPECT_TRUE(something_accepts_on(ntohs(address.*port)));
}

TEST(Ports, AListenerOnEveryAddressIsFoundByConnecting) {
  expect_found_while_it_listens(sockaddr_in{.sin_family = AF_INET}, &sockaddr_in::sin_port);
}

TEST(Ports, SoIsOneOnBothFamiliesAsJavaOpensIt) {
  expect_found_while_it_listens(sockaddr_in6{.sin6_family = AF_INET6}, &sockaddr_in6::sin6_port);
}

}  // namespace
}  // namespace tester
