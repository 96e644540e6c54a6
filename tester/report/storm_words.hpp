// The words in which every report tells of a storm that failed.
#pragma once

#include "tester/transcript/broken_promise.hpp"

namespace tester {

constexpr const char* race_advice =
    "The seed fixes what the clients send, but not who wins a race, so it may take several runs to fail again.";

// "12.305"
std::string millis_words(Micros time);

// "sent at 12.305 ms, answered at 13.020 ms"
std::string times_words(const ShownOperation& operation);

// "at 14.000 ms the tester killed the broker (SIGKILL), and started it again"
std::string mark_words(const StormMark& mark);

// The last few restarts and pauses, which is all that a text has room for.
std::vector<StormMark> shown_marks(const BrokenPromise& broken);

}  // namespace tester
