// A case in words: what the broker was given, what each step sent, and what came back.
#pragma once

#include "tester/identity/symbols.hpp"
#include "tester/transcript/result.hpp"

namespace tester {

// `topic "amber-otter" with 2 partitions; group.share.max.size=2`. Settings count only where the tester wrote them.
std::string narrate_given(const CourseFiles& course, const StageCases& stage, const Symbols& symbols,
                          bool with_settings);

// `Fetch v16 ("amber-otter" partition 0: FetchOffset 3)`
std::string summarise_request(const Step& step, const Request& request, const Symbols& symbols);

// The same of a request that is no step of the case, as a storm's is.
std::string summarise_lone_request(const Request& request, const Symbols& symbols);

// `"amber-otter" partition 0: HighWatermark 5`. The field at the path `focus` is shown in any case.
std::string reply_gist(const Request& request, const Json& body, const Symbols& symbols, const std::string& focus = "");

// What a step that repeats waits for: `ErrorCode is 27`.
std::string summarise_condition(const SendStep& send, Symbols& symbols);

// `damaged the last .log file of amber-otter-0/: cut off its last 7 bytes`
std::string summarise_damage(const DamageStep& step, const std::string& directory);

// Sets the event's gist, and where a field differs from Kafka's, also Kafka's.
void narrate_outcome(const StageCases& stage, const Step& step, const std::optional<Mismatch>& mismatch,
                     const Symbols& symbols, Event& event);

}  // namespace tester
