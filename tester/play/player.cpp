#include "tester/play/player.hpp"

#include <fmt/format.h>

#include "protocol/header.hpp"
#include "tester/course/paths.hpp"
#include "tester/play/absence.hpp"
#include "tester/play/narration.hpp"
#include "tester/play/requests.hpp"
#include "tester/text.hpp"
#include "tester/transcript/timers.hpp"

namespace tester {
namespace {

constexpr Millis gap_between_attempts{20};
constexpr Millis time_for_the_rest{50};

bool has_error_among(const Json& codes, const protocol::Dissection& reply) {
  return std::ranges::any_of(reply.spans, [&](const protocol::Span& span) {
    return span.field != nullptr && span.field->is_error_code() && std::ranges::count(codes, span.value) > 0;
  });
}

class Player {
 public:
  Player(World& world, Symbols& symbols, Transcript& transcript, const OnOutcome& on_outcome)
      : world_(world), symbols_(symbols), transcript_(transcript), on_outcome_(on_outcome), start_(world.now()) {}

  // False once the case is over.
  bool play(const Step& step) {
    std::visit([&](const auto& kind) { this->play(step, kind); }, step.kind);
    return goes_on_;
  }

 private:
  struct Connection {
    World::Link link;
    Bytes unsent;
    Bytes unread;
    std::set<std::string> awaited;  // labels of the sends whose replies are due
  };

  void play(const Step& step, const ConnectStep& connect) { open_connection(step, connect.source, step.note); }
  void play(const Step& step, const DisconnectStep& /*disconnect*/) { close_connection(step, false); }
  void play(const Step& step, const ResetStep& /*reset*/) { close_connection(step, true); }

  void play(const Step& step, const SendStep& request) {
    request.repeats() ? exchange_until(step, request) : send_once(step, request.delivery);
  }

  void play(const Step& step, const RawStep& raw) { send_once(step, raw.delivery); }

  void play(const Step& step, const AwaitStep& await) {
    const auto connection = connections_.find(await.connection);
    if (connection == connections_.end())
      throw RigError(fmt::format("step {} awaits on a closed connection", step.number));
    connection->second.awaited.erase(await.label);
    const std::string what =
        fmt::format("the {} \"{}\"{}", await.api.request == nullptr ? "request" : protocol::name_of(await.api.key()),
                    await.label, on(step));
    Event& event = note(step, await.reply.listen ? fmt::format("listened for {} ms, to see whether {} is answered yet",
                                                               await.reply.listen->count(), what)
                                                 : "waited for the reply to " + what);
    event.request = labelled_.at(await.label);
    write(connection->second, {});
    take_outcome(step, event);
    if (event.outcome == Outcome::silent) connection->second.awaited.insert(await.label);
    have_judged(step);
  }

  void play(const Step& step, const PauseStep& pause) {
    note(step, fmt::format("waited {} ms", pause.length.count()));
    world_.pause(pause.length);
    note_end(transcript_.back());
  }

  void play(const Step& step, const RestartStep& restart) {
    play(step, StopStep{restart.kill});
    play(step, StartStep{});
  }

  void play(const Step& step, const StopStep& stop) {
    note(step, stop.kill ? "killed the broker (SIGKILL)" : "stopped the broker (SIGTERM)");
    world_.stop_broker(stop.kill);
    connections_.clear();
  }

  void play(const Step& step, const StartStep& start) {
    note({step.number, start}, "started it again");
    world_.start_broker();
  }

  void play(const Step& step, const DamageStep& damage) {
    const std::string directory = symbols_.partition_directory(damage.files.topic, damage.files.partition);
    if (damage.how.contains("append") && !protocol::from_hex(plain_text(damage.how["append"])))
      throw RigError(fmt::format("step {}: \"append\" needs pairs of hex digits", step.number));
    note(step, summarise_damage(damage, directory));
    world_.damage(damage, directory);
  }

  void play(const Step& step, const DiskStep& disk) {
    const std::string directory = symbols_.partition_directory(disk.files.topic, disk.files.partition);
    note(step, fmt::format("read {}/ from the disk", directory)).directory = directory;
    transcript_.back().files = world_.read_partition(symbols_.owner(), step, directory);
    have_judged(step);
  }

  // It needs real sockets, so it is left to play_storm.
  void play(const Step& step, const StormStep& storm) { note(step, "played the storm " + storm.name); }

  Millis elapsed() { return world_.now() - start_; }

  Event& note(const Step& step, std::string text) {
    if (!step.note.empty()) text += fmt::format(" ({})", step.note);
    Event& event = transcript_.emplace_back(
        Event{.action = step.action(), .step = step.number, .connection = step.connection(), .text = std::move(text)});
    note_end(event);
    world_.step_begins(transcript_);
    return event;
  }

  void note_end(Event& event) {
    event.ended_at = elapsed();
    event.absent_by_then = time_absent();
  }

  void have_judged(const Step& step) {
    goes_on_ = on_outcome_(step);
    world_.step_was_judged(transcript_);
  }

  static std::string on(const Step& step) {
    return step.connection() == main_connection ? "" : fmt::format(" on \"{}\"", step.connection());
  }

  void open_connection(const Step& step, const std::string& source, const std::string& remark) {
    const auto from_elsewhere = source.empty() ? std::nullopt : world_.connect_from(source);
    connections_[step.connection()] = {from_elsewhere ? *from_elsewhere : world_.connect()};
    note({step.number, ConnectStep{step.connection()}, remark},
         "connected" + on(step) + (from_elsewhere ? " from " + source : ""));
    if (from_elsewhere) transcript_.back().source = source;
  }

  // A step opens its connection in passing, if no earlier one has.
  Connection& connection_for(const Step& step) {
    if (!connections_.contains(step.connection())) open_connection(step, "", "");
    return connections_[step.connection()];
  }

  void close_connection(const Step& step, bool with_reset) {
    const World::Link link = connection_for(step).link;
    note(step, (with_reset ? "reset the connection" : "disconnected") + on(step));
    world_.close(link, with_reset);
    connections_.erase(step.connection());
  }

  Event& send(const Step& step, const Delivery& delivery, std::size_t attempt) {
    Connection& connection = connection_for(step);
    Request built = build_request(step, attempt, symbols_);
    const std::size_t size = built.frame.size();
    const std::size_t last_cut = delivery.pieces.empty() ? 0 : std::min(delivery.pieces.back(), size);
    const std::size_t held_from = std::clamp(delivery.hold_from.value_or(size), last_cut, size);
    std::string text = (held_from == 0 ? "queued " : "sent ") + summarise_request(step, built, symbols_) + on(step);
    if (delivery.is_awaited) text += fmt::format(", called \"{}\" below", delivery.label);
    if (held_from > 0 && held_from < size) text += fmt::format(", but only its first {}", counted(held_from, "byte"));
    if (!delivery.pieces.empty()) text += fmt::format(", in {} pieces", delivery.pieces.size() + 1);
    Event& event = note(step, text);
    event.is_held = held_from == 0;
    Request& request = event.request.emplace(std::move(built));

    const ByteView frame = request.frame;
    std::size_t sent = 0;
    for (const std::size_t cut : delivery.pieces) {
      if (cut <= sent || cut >= size)
        throw RigError(fmt::format("step {} cannot split {} bytes at {}", step.number, size, cut));
      write(connection, frame.subspan(sent, cut - sent));
      sent = cut;
      world_.pause(gap_between_pieces);
    }
    request.sent_at = elapsed();
    if (held_from > sent) write(connection, frame.subspan(sent, held_from - sent));
    protocol::append(connection.unsent, frame.subspan(held_from));
    note_end(event);
    return event;
  }

  // Whatever was held back goes first, in the same write.
  void write(Connection& connection, ByteView bytes) {
    protocol::append(connection.unsent, bytes);
    if (!connection.unsent.empty()) world_.write(connection.link, std::exchange(connection.unsent, {}));
  }

  void send_once(const Step& step, const Delivery& delivery) {
    Event& event = send(step, delivery, 0);
    if (step.takes_outcome()) {
      take_outcome(step, event);
      return have_judged(step);
    }
    labelled_[delivery.label] = event.request;
    if (delivery.is_awaited) connections_[delivery.connection].awaited.insert(delivery.label);
  }

  // Sends and takes the outcome again and again, until the reply is what the step waits for.
  void exchange_until(const Step& step, const SendStep& request) {
    const Millis began = elapsed();
    Millis deadline = began + 2 * world_.reply_timeout();
    for (std::size_t attempt = 0;; ++attempt) {
      Event& event = send(step, request.delivery, attempt);
      take_outcome(step, event);
      if (world_.waits_for_ever()) deadline += event.ended_at - event.request->sent_at;
      const bool is_over = event.outcome != Outcome::reply || event.reply.error ||
                           (all_hold(symbols_.resolve(request.until), event.reply.body) &&
                            !has_error_among(request.retry_on, event.reply));
      if (is_over || elapsed() > deadline) {
        if (attempt > 0)
          event.text += fmt::format(", {} times in {} ms, to wait until {}", attempt + 1, (elapsed() - began).count(),
                                    summarise_condition(request, symbols_));
        have_judged(step);
        if (is_over || !goes_on_) return;
        throw BrokerFault(fmt::format("after {} attempts the reply was still not what step {} waits for: {}",
                                      attempt + 1, step.number, summarise_condition(request, symbols_)));
      }
      event.superseded = true;
      world_.pause(gap_between_attempts);
    }
  }

  void take_outcome(const Step& step, Event& event) {
    Connection& connection = connections_[step.connection()];
    const Millis allowed = world_.reply_timeout() + millis_in(*event.request, "MaxWaitMs");
    const Millis deadline = world_.waits_for_ever() && !step.reply().listen
                                ? Millis::max()
                                : world_.now() + step.reply().listen.value_or(allowed);
    event.outcome = receive(connection, step.reply().read_bytes, deadline, event.received);
    note_end(event);
    if (event.outcome == Outcome::reply && connection.awaited.empty()) event.surplus = connection.unread;
    if (event.received.empty()) return;
    dissect_reply(event);
    const bool is_amiss = event.reply.error || event.reply.header["CorrelationId"] != event.request->correlation_id;
    if (!step.reply().read_bytes &&
        (event.outcome == Outcome::bad_size || (event.outcome == Outcome::reply && is_amiss)))
      gather_rest(connection, event);
    for (const auto& binding : step.reply().bind.items()) {
      const auto found = select(std::as_const(event.reply.body), plain_text(symbols_.resolve(binding.value())));
      if (!found.empty()) symbols_.set("bound." + binding.key(), *found.front());
    }
  }

  // The size may be what is wrong with a reply, and then the diagnosis needs the bytes that it does not count. After a
  // reply with another's id, it needs to know whether the right one follows.
  void gather_rest(Connection& connection, Event& event) {
    const Millis deadline = world_.now() + time_for_the_rest;
    while (connection.unread.size() < max_reply_bytes / 32 &&
           world_.read(connection.link, connection.unread, deadline) == World::Received::data)
      continue;
    if (event.outcome == Outcome::bad_size) {
      event.received = connection.unread;
    } else {
      (connection.awaited.empty() ? event.surplus : event.following) = connection.unread;
    }
  }

  Outcome receive(Connection& connection, std::optional<std::size_t> wanted, Millis deadline, Bytes& received) {
    Bytes& unread = connection.unread;
    while (true) {
      if (!wanted && unread.size() >= protocol::frame_size_bytes) {
        const auto size = protocol::load_big_endian<std::int32_t>(unread.data());
        if (size < 0 || size > max_reply_bytes) {
          received = unread;
          return Outcome::bad_size;
        }
        wanted = protocol::frame_size_bytes + static_cast<std::size_t>(size);
      }
      if (wanted && unread.size() >= *wanted) break;
      const World::Received result = world_.read(connection.link, unread, deadline);
      if (result == World::Received::data) continue;
      received = unread;
      return result == World::Received::closed ? Outcome::closed : Outcome::silent;
    }
    const auto end = unread.begin() + static_cast<std::ptrdiff_t>(*wanted);
    received.assign(unread.begin(), end);
    unread.erase(unread.begin(), end);
    return Outcome::reply;
  }

  World& world_;
  Symbols& symbols_;
  Transcript& transcript_;
  const OnOutcome& on_outcome_;
  Millis start_;
  bool goes_on_ = true;
  std::map<std::string, Connection> connections_;
  std::map<std::string, std::optional<Request>> labelled_;
};

}  // namespace

void play_case(World& world, Symbols& symbols, Transcript& transcript, const OnOutcome& on_outcome) {
  Player player(world, symbols, transcript, on_outcome);
  for (const Step& step : symbols.owner().steps) {
    if (!player.play(step)) return;
  }
}

}  // namespace tester
