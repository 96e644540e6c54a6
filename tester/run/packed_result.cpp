// A struct is an array of its members. Text goes as binary, since it may come from a broker and need not be UTF-8.
#include "tester/run/packed_result.hpp"

#include <tuple>

namespace tester {
namespace {

auto packed_members(StageResult& stage) {
  return std::tie(stage.slug, stage.name, stage.status, stage.seconds, stage.cases, stage.rounds);
}

auto packed_members(CaseResult& one) {
  return std::tie(one.name, one.shows, one.given, one.status, one.message, one.transcript, one.mismatch, one.diagnosis,
                  one.broker_output, one.again, one.by_hand, one.void_attempts, one.is_undecided, one.broken_promise);
}

auto packed_members(BrokenPromise& broken) {
  return std::tie(broken.promise, broken.how, broken.proof, broken.around, broken.marks, broken.operations);
}

auto packed_members(ShownOperation& shown) {
  return std::tie(shown.number, shown.client, shown.request, shown.reply, shown.sent, shown.ended, shown.is_answered);
}

auto packed_members(StormMark& mark) { return std::tie(mark.kind, mark.from, mark.to); }

auto packed_members(Mismatch& mismatch) {
  return std::tie(mismatch.message, mismatch.path, mismatch.kafka_path, mismatch.file, mismatch.position,
                  mismatch.repair, mismatch.is_delay_explained);
}

auto packed_members(Repair& repair) { return std::tie(repair.frame, repair.position, repair.is_removal); }

// A request and a reply go as their bytes alone, and are decoded again. What is decoded points into the schemas.
auto packed_members(Request& request) { return std::tie(request.frame, request.sent_at); }

auto packed_members(Event& event) {
  return std::tie(event.action, event.step, event.connection, event.source, event.text, event.gist, event.kafka_gist,
                  event.superseded, event.is_held, event.ended_at, event.absent_by_then, event.request, event.outcome,
                  event.received, event.surplus, event.following, event.kafka_reply, event.directory, event.files,
                  event.kafka_files);
}

void decode_frames_again(Event& event) {
  if (!event.request) return;
  const Millis sent_at = event.request->sent_at;
  event.request = request_in(std::move(event.request->frame));
  event.request->sent_at = sent_at;
  if (!event.received.empty()) dissect_reply(event);
}

// These are members so that each can call all the others, whatever their order.
struct Packing {
  static Json pack(std::string& text) { return Json::binary(protocol::copy_of(protocol::as_bytes(text))); }
  static void unpack(const Json& packed, std::string& text) { text = protocol::as_text(packed.get_binary()); }

  static Json pack(Bytes& bytes) { return Json::binary(std::move(bytes)); }
  static void unpack(const Json& packed, Bytes& bytes) { bytes = packed.get_binary(); }

  static Json pack(Millis& time) { return time.count(); }
  static void unpack(const Json& packed, Millis& time) { time = Millis(packed.get<Millis::rep>()); }

  static Json pack(Micros& time) { return time.count(); }
  static void unpack(const Json& packed, Micros& time) { time = Micros(packed.get<Micros::rep>()); }

  static Json pack(PartitionFiles& files) {
    Json packed = Json::array();
    for (auto& file : files) {
      std::string name = file.first;
      packed.push_back(Json::array({pack(name), pack(file.second)}));
    }
    return packed;
  }
  static void unpack(const Json& packed, PartitionFiles& files) {
    for (const Json& file : packed) unpack(file.at(1), files[std::string(protocol::as_text(file.at(0).get_binary()))]);
  }

  template <class Value>
  static Json pack(std::optional<Value>& value) {
    return value ? pack(*value) : Json();
  }
  template <class Value>
  static void unpack(const Json& packed, std::optional<Value>& value) {
    if (!packed.is_null()) unpack(packed, value.emplace());
  }

  template <class Value>
  static Json pack(std::vector<Value>& values) {
    Json packed = Json::array();
    for (Value& value : values) packed.push_back(pack(value));
    return packed;
  }
  template <class Value>
  static void unpack(const Json& packed, std::vector<Value>& values) {
    for (const Json& entry : packed) unpack(entry, values.emplace_back());
  }

  template <class Value>
  static Json pack(Value& value) {
    if constexpr (std::is_scalar_v<Value>) {
      return value;
    } else {
      return std::apply([](auto&... members) { return Json::array({pack(members)...}); }, packed_members(value));
    }
  }
  template <class Value>
  static void unpack(const Json& packed, Value& value) {
    if constexpr (std::is_scalar_v<Value>) {
      packed.get_to(value);
    } else {
      std::size_t index = 0;
      std::apply([&](auto&... members) { (unpack(packed.at(index++), members), ...); }, packed_members(value));
    }
  }
};

}  // namespace

std::string pack_result(StageResult result) {
  std::string packed;
  Json::to_cbor(Packing::pack(result), packed);
  return packed;
}

StageResult unpack_result(std::string_view packed) {
  const Json value = Json::from_cbor(packed, true, false);
  if (value.is_discarded()) throw RigError("a worker ended before it had sent all its result");
  StageResult result;
  Packing::unpack(value, result);
  for (CaseResult& each : result.cases) std::ranges::for_each(each.transcript, decode_frames_again);
  return result;
}

}  // namespace tester
