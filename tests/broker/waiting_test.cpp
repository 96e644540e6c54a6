// The broker's one way to wait: tasks, delayed operations and watchers.
#include <gmock/gmock.h>

#include "reference_broker/common/deferred.hpp"
#include "tests/support/manual_scheduler.hpp"

namespace broker {
namespace {

struct Waiting : testing::Test {
  // Keeps `held` for as long as the coroutine's variables live.
  Task<int> seven_after(Millis time, std::shared_ptr<int> held = {}) {
    const std::shared_ptr<int> variable = std::move(held);
    co_await sleep_for(clock, time);
    ++wakings;
    co_return 7;
  }

  Task<int> failure_after(Millis time) {
    co_await sleep_for(clock, time);
    throw std::runtime_error("no luck");
  }

  static Task<int> one_more_than(Task<int> inner) { co_return co_await inner + 1; }

  // Counts its wakings until its time is up.
  Task<> watch_until(std::optional<Millis> max_wait, std::vector<Watchers*> all) {
    DelayedOperation delayed(clock, max_wait);
    while (!delayed.expired()) {
      for (Watchers* one : all) delayed.watch(*one);
      co_await delayed;
      ++wakings;
    }
  }

  support::ManualScheduler clock;
  Watchers first;
  Watchers second;
  int wakings = 0;
};

TEST_F(Waiting, ATaskThatNeedNotWaitIsDoneAtOnce) {
  Task<int> task = one_more_than(seven_after(Millis{0}));
  ASSERT_TRUE(task.done());
  EXPECT_EQ(task.result(), 8);
  EXPECT_EQ(one_more_than(Task<int>({41})).result(), 42);
}

TEST_F(Waiting, ATaskThatEndsResumesItsCaller) {
  Task<int> task = one_more_than(one_more_than(seven_after(Millis{10})));
  clock.advance(Millis{9});
  EXPECT_FALSE(task.done());
  clock.advance(Millis{1});
  ASSERT_TRUE(task.done());
  EXPECT_EQ(task.result(), 9);
}

TEST_F(Waiting, DroppingATaskCancelsAllThatItWaitsFor) {
  const auto held = std::make_shared<int>();
  Task<int> task = one_more_than(seven_after(Millis{10}, held));
  EXPECT_EQ(held.use_count(), 2);
  task = {};
  EXPECT_EQ(held.use_count(), 1);
  clock.advance(Millis{20});
  EXPECT_EQ(wakings, 0);
}

TEST_F(Waiting, AnExceptionReachesWhoeverTakesTheResult) {
  for (const Millis time : {Millis{0}, Millis{10}}) {
    Task<int> task = one_more_than(failure_after(time));
    clock.advance(time);
    ASSERT_TRUE(task.done());
    EXPECT_THAT([&] { task.result(); }, testing::ThrowsMessage<std::runtime_error>(testing::StrEq("no luck")));
  }
}

TEST_F(Waiting, ManyChangesWakeOnceAndNotInTheMiddleOfTheirCause) {
  const Task<> task = watch_until(std::nullopt, {&first, &second});
  first.notify();
  second.notify();
  first.notify();
  EXPECT_EQ(wakings, 0);
  clock.advance(std::chrono::hours{24});
  EXPECT_EQ(wakings, 1);
  EXPECT_FALSE(task.done());
}

TEST_F(Waiting, AWakingDoesNotPutTheDeadlineOff) {
  const Task<> task = watch_until(Millis{100}, {&first});
  clock.advance(Millis{60});
  first.notify();
  clock.advance(Millis{39});
  EXPECT_FALSE(task.done());
  clock.advance(Millis{1});
  EXPECT_TRUE(task.done());
  EXPECT_EQ(wakings, 2);
}

TEST_F(Waiting, ATaskThatIsDroppedBetweenAChangeAndItsWakingIsNotResumed) {
  Task<> task = watch_until(Millis{100}, {&first, &second});
  first.notify();
  task = {};
  second.notify();
  clock.advance(Millis{200});
  EXPECT_EQ(wakings, 0);
}

TEST_F(Waiting, ADeferredAnswerMayComeBeforeOrAfterItIsAwaitedOrWhenNobodyWaits) {
  const Deferred<int> early;
  early.completion()(1);
  EXPECT_EQ(early.get(clock).result(), 1);

  const Deferred<int> late;
  Task<int> task = late.get(clock);
  late.completion()(2);
  clock.run_ready();
  ASSERT_TRUE(task.done());
  EXPECT_EQ(task.result(), 2);

  const auto unheard = Deferred<int>().completion();
  unheard(3);
}

TEST_F(Waiting, PeriodicWorkOutlivesItsExceptionsButNotItsTask) {
  const auto work = [this] { throw std::runtime_error("turn " + std::to_string(++wakings)); };
  Task<> task = every(clock, Millis{10}, work, Millis{5});
  clock.advance(Millis{25});
  EXPECT_EQ(wakings, 3);
  task = {};
  clock.advance(Millis{25});
  EXPECT_EQ(wakings, 3);
}

TEST_F(Waiting, AWatcherIsCalledOnceIfItIsStillKeptAndAlsoWhenWhatItWatchesGoes) {
  const auto count = [this] { ++wakings; };
  const Watcher kept = std::make_shared<const std::function<void()>>(count);
  first.add(kept);
  for (int dropped = 0; dropped < 100; ++dropped) first.add(std::make_shared<const std::function<void()>>(count));
  first.notify();
  first.notify();
  EXPECT_EQ(wakings, 1);
  Watchers().add(kept);
  EXPECT_EQ(wakings, 2);
}

}  // namespace
}  // namespace broker
