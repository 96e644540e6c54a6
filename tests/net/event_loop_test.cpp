// The event loop's timers, on the real clock.

#include "reference_broker/net/event_loop.hpp"

#include <gtest/gtest.h>

#include "reference_broker/common/delayed_operation.hpp"

namespace broker {
namespace {

TEST(Timers, FireInOrderUnlessCancelled) {
  EventLoop loop;
  std::string fired;
  const Instant start = loop.now();
  const Timer late = loop.at(start + Millis{3}, [&] { fired += 'c'; });
  Timer own = loop.at(start + Millis{1}, [&] {
    own.reset();
    fired += 'a';
  });
  Timer replaced = loop.at(start, [&] { fired += 'x'; });
  replaced = loop.at(start + Millis{2}, [&] {
    fired += 'b';
    throw std::runtime_error("this must not stop the loop");
  });
  {
    const Timer dropped = loop.at(start, [&] { fired += 'y'; });
  }
  Timer ending;
  Task<> repeating = every(loop, Millis{4}, [&] {
    fired += 'r';
    if (fired.ends_with("rr")) ending = loop.soon([&] { repeating = {}; });
  });
  loop.run();  // it returns when nothing is left to wait for
  EXPECT_EQ(fired, "abcrr");
}

TEST(Timers, ALoopThatSpinsMissesNothingAndStillEnds) {
  EventLoop loop;
  int turns = 0;
  const Task<> repeating = every(loop, Millis{1}, [&] {
    if (++turns == 20) loop.stop();
  });
  loop.run(Millis{5});
  EXPECT_EQ(turns, 20);
}

}  // namespace
}  // namespace broker
