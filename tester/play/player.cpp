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
    switch (step.action) {
      case Action::connect:
        connections_.erase(step.connection);
        connection_for(step);
        break;
      case Action::disconnect:
      case Action::reset: disconnect(step); break;
      case Action::send:
      case Action::raw:
        if (step.takes_outcome()) return exchange(step);
        send_without_waiting(step);
        break;
      case Action::await: await(step); break;
      case Action::pause:
        note(step, fmt::format("waited {} ms", step.pause.count()));
        world_.pause(step.pause);
        note_end(transcript_.back());
        break;
      case Action::stop:
      case Action::restart:
      case Action::start: stop_or_start(step); break;
      case Action::damage:
      case Action::disk: touch_disk(step); break;
    }
    return !step.is_judged() || have_judged(step);
  }

 private:
  struct Connection {
    World::Link link;
    Bytes unsent;
    Bytes unread;
    std::set<std::string> awaited;  // labels of the sends whose replies are due
  };

  Millis elapsed() { return world_.now() - start_; }

  Event& note(const Step& step, std::string text) {
    if (!step.note.empty()) text += fmt::format(" ({})", step.note);
    Event& event = transcript_.emplace_back(
        Event{.action = step.action, .step = step.number, .connection = step.connection, .text = std::move(text)});
    note_end(event);
    world_.step_begins(transcript_);
    return event;
  }

  void note_end(Event& event) {
    event.ended_at = elapsed();
    event.absent_by_then = time_absent();
  }

  bool have_judged(const Step& step) {
    const bool goes_on = on_outcome_(step);
    world_.step_was_judged(transcript_);
    return goes_on;
  }

  static std::string on(const Step& step) {
    return step.connection == "main" ? "" : fmt::format(" on \"{}\"", step.connection);
  }

  Connection& connection_for(const Step& step) {
    if (!connections_.contains(step.connection)) {
      const auto from_elsewhere = step.source.empty() ? std::nullopt : world_.connect_from(step.source);
      connections_[step.connection] = {from_elsewhere ? *from_elsewhere : world_.connect()};
      note({.action = Action::connect,
            .number = step.number,
            .connection = step.connection,
            .note = step.action == Action::connect ? step.note : ""},
           "connected" + on(step) + (from_elsewhere ? " from " + step.source : ""));
      if (from_elsewhere) transcript_.back().source = step.source;
    }
    return connections_[step.connection];
  }

  void disconnect(const Step& step) {
    const bool with_reset = step.action == Action::reset;
    const World::Link link = connection_for(step).link;
    note(step, (with_reset ? "reset the connection" : "disconnected") + on(step));
    world_.close(link, with_reset);
    connections_.erase(step.connection);
  }

  void stop_or_start(const Step& step) {
    if (step.action != Action::start) {
      note(step, step.kill ? "killed the broker (SIGKILL)" : "stopped the broker (SIGTERM)");
      world_.stop_broker(step.kill);
      connections_.clear();
    }
    if (step.action != Action::stop) {
      note({.action = Action::start, .number = step.number}, "started it again");
      world_.start_broker();
    }
  }

  void touch_disk(const Step& step) {
    const std::string directory = symbols_.partition_directory(step.topic, step.partition);
    if (step.action == Action::damage) {
      note(step, summarise_damage(step, directory));
      return world_.damage(step, directory);
    }
    note(step, fmt::format("read {}/ from the disk", directory)).directory = directory;
    transcript_.back().files = world_.read_partition(symbols_.owner(), step, directory);
  }

  Event& send(const Step& step, std::size_t attempt) {
    Connection& connection = connection_for(step);
    Request built = build_request(step, attempt, symbols_);
    const std::size_t size = built.frame.size();
    const std::size_t last_cut = step.pieces.empty() ? 0 : std::min(step.pieces.back(), size);
    const std::size_t held_from = std::clamp(step.hold_from.value_or(size), last_cut, size);
    std::string text = (held_from == 0 ? "queued " : "sent ") + summarise_request(step, built, symbols_) + on(step);
    if (step.is_awaited) text += fmt::format(", called \"{}\" below", step.label);
    if (held_from > 0 && held_from < size) text += fmt::format(", but only its first {}", counted(held_from, "byte"));
    if (!step.pieces.empty()) text += fmt::format(", in {} pieces", step.pieces.size() + 1);
    Event& event = note(step, text);
    event.is_held = held_from == 0;
    Request& request = event.request.emplace(std::move(built));

    const ByteView frame = request.frame;
    std::size_t sent = 0;
    for (const std::size_t cut : step.pieces) {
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

  void send_without_waiting(const Step& step) {
    labelled_[step.label] = send(step, 0).request;
    if (step.is_awaited) connections_[step.connection].awaited.insert(step.label);
  }

  // Sends and takes the outcome, again and again if the step repeats.
  bool exchange(const Step& step) {
    const Millis began = elapsed();
    Millis deadline = began + 2 * world_.patience();
    for (std::size_t attempt = 0;; ++attempt) {
      Event& event = send(step, attempt);
      take_outcome(step, event);
      if (world_.waits_for_ever()) deadline += event.ended_at - event.request->sent_at;
      const bool is_over =
          event.outcome != Outcome::reply || event.reply.error ||
          (all_hold(symbols_.resolve(step.until), event.reply.body) && !has_error_among(step.retry_on, event.reply));
      if (is_over || elapsed() > deadline) {
        if (attempt > 0)
          event.text += fmt::format(", {} times in {} ms, to wait until {}", attempt + 1, (elapsed() - began).count(),
                                    summarise_condition(step, symbols_));
        const bool goes_on = have_judged(step);
        if (is_over || !goes_on) return goes_on;
        throw BrokerFault(fmt::format("after {} attempts the reply was still not what step {} waits for: {}",
                                      attempt + 1, step.number, summarise_condition(step, symbols_)));
      }
      event.superseded = true;
      world_.pause(gap_between_attempts);
    }
  }

  void await(const Step& step) {
    const auto connection = connections_.find(step.connection);
    if (connection == connections_.end())
      throw RigError(fmt::format("step {} awaits on a closed connection", step.number));
    connection->second.awaited.erase(step.label);
    const std::string what = fmt::format(
        "the {} \"{}\"{}", step.request == nullptr ? "request" : protocol::name_of(step.api()), step.label, on(step));
    Event& event = note(step, step.listen ? fmt::format("listened for {} ms, to see whether {} is answered yet",
                                                        step.listen->count(), what)
                                          : "waited for the reply to " + what);
    event.request = labelled_.at(step.label);
    write(connection->second, {});
    take_outcome(step, event);
    if (event.outcome == Outcome::silent) connection->second.awaited.insert(step.label);
  }

  void take_outcome(const Step& step, Event& event) {
    Connection& connection = connections_[step.connection];
    const Millis allowed = world_.patience() + millis_in(*event.request, "MaxWaitMs");
    const Millis deadline =
        world_.waits_for_ever() && !step.listen ? Millis::max() : world_.now() + step.listen.value_or(allowed);
    event.outcome = receive(connection, step.read_bytes, deadline, event.received);
    note_end(event);
    if (event.outcome == Outcome::reply && connection.awaited.empty()) event.surplus = connection.unread;
    if (event.received.empty()) return;
    dissect_reply(event);
    const bool is_amiss = event.reply.error || event.reply.header["CorrelationId"] != event.request->correlation_id;
    if (!step.read_bytes && (event.outcome == Outcome::bad_size || (event.outcome == Outcome::reply && is_amiss)))
      gather_rest(connection, event);
    for (const auto& binding : step.bind.items()) {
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
