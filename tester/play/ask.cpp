#include "tester/play/ask.hpp"

#include <fmt/format.h>

#include "tester/play/player.hpp"

namespace tester {

// It is played as a case of its own.
Json ask(World& world, std::string_view api, protocol::Version version, Json body, Json until) {
  const Stage stage{.slug = "rig"};
  Case question{.name = std::string(api)};
  const VersionedApi asked{protocol::find_schema(fmt::format("{}Request", api)), version};
  question.steps.push_back({1, SendStep{.api = asked, .body = std::move(body), .until = std::move(until)}});
  question.steps.push_back({2, DisconnectStep{}});
  Symbols symbols({.stage = &stage}, question, recording_seed, {});
  Transcript transcript;
  Json answer;
  try {
    play_case(world, symbols, transcript, [&](const Step& /*step*/) {
      const Event& event = transcript.back();
      if (event.outcome != Outcome::reply) throw BrokerFault("it was not answered");
      if (!event.is_reply_to(asked.key()))
        throw BrokerFault("its reply does not decode: " + event.reply.error->describe());
      answer = event.reply.body;
      return true;
    });
  } catch (const BrokerFault& fault) {
    if (transcript.empty()) throw;
    throw BrokerFault(
        fmt::format("the tester sent {} v{} to get the broker ready, but {}", api, version, fault.what()));
  }
  return answer;
}

}  // namespace tester
