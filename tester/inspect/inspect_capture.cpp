#include "tester/inspect/inspect_capture.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "tester/capture/capture_file.hpp"
#include "tester/capture/reassembler.hpp"
#include "tester/errors.hpp"
#include "tester/inspect/input.hpp"
#include "tester/inspect/traffic.hpp"
#include "tester/inspect/value_text.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

std::string first_ports(const std::set<Port>& ports) {
  constexpr std::size_t max_named_ports = 10;
  const auto last = std::next(ports.begin(), std::min(ports.size(), max_named_ports));
  return fmt::format("{}{}", fmt::join(ports.begin(), last, ", "), last == ports.end() ? "" : " and more");
}

std::string how_to_split(const std::string& name) {
  const std::string file = name == Input::standard_input ? "FILE" : shell_quote(name);
  return fmt::format(
      "its interfaces differ in link type or snapshot length, and libpcap reads only one kind a file. Split it with "
      "Wireshark's tools. `capinfos -I {0}` gives each interface's number N and its TYPE, such as ether or linux-sll. "
      "Then run: tshark -r {0} -Y 'frame.interface_id == N' -w - | editcap -F pcap -T TYPE - part-N.pcap",
      file);
}

std::string why_no_messages(const CaptureSummary& summary, const TrafficLosses& losses, std::optional<Port> port,
                            const std::set<Port>& ports) {
  if (summary.packets == 0) return "it has no packets";
  if (summary.tcp_packets == 0) return fmt::format("it has {}, but no TCP", counted(summary.packets, "packet"));
  if (losses.tls_connections > 0 && losses.other_connections == 0)
    return "its traffic is encrypted with TLS. Capture a PLAINTEXT listener";
  if (ports.empty()) return "no connection in it was accepted or carried data";
  return fmt::format("nothing{} looks like a request. Ports with traffic: {}",
                     port ? fmt::format(" to port {}", *port) : "", first_ports(ports));
}

}  // namespace

ListedItem captured_item(const SeenFrame& frame, const TcpConnection& connection, CaptureTime time) {
  ListedItem item = frame_item(frame);
  const std::string client = connection.client.to_string();
  const std::string server = connection.server.to_string();
  item.subtitle = fmt::format("connection {}, {} {} {}, {}", connection.number, client, frame.is_request ? "→" : "←",
                              server, utc_text(std::chrono::floor<std::chrono::milliseconds>(time).count()));
  item.facts["connection"] = connection.number;
  item.facts["client"] = client;
  item.facts["server"] = server;
  item.facts["time_us"] = time.count();
  return item;
}

void warn_of_losses(const CaptureSummary& summary, const TrafficLosses& losses, Listing& listing) {
  const auto warn_of = [&](std::uint64_t count, std::string_view noun, std::string_view rest) {
    if (count > 0) listing.warn(fmt::format("{} {}", counted(count, noun), rest));
  };
  if (!summary.damage.empty() && !summary.mixes_interfaces) {
    listing.warn(fmt::format("the file is cut short or damaged after {} ({})", counted(summary.packets, "packet"),
                             summary.damage));
  }
  warn_of(summary.cut_packets, "packet",
          fmt::format("truncated by the snapshot length (snaplen) of {} bytes. Capture with -s 0 to keep whole packets",
                      summary.snapshot_bytes));
  if (summary.cut_packets == 0)
    warn_of(losses.missing_bytes, "byte", "sent but not captured: packets were dropped, or split into IP fragments");
  warn_of(summary.abandoned_holes, "gap",
          fmt::format("not waited for, since at most {} MiB that came out of order are held at a time",
                      Reassembler::max_waiting_bytes >> 20U));
  warn_of(summary.forgotten_connections, "quiet connection",
          fmt::format("forgotten, since at most {} are followed at a time. Replies to what they had asked are left out",
                      Reassembler::max_open_connections));
  warn_of(losses.cut_frames, "message", "shown in part, since the capture lacks the rest");
  warn_of(losses.oversize_frames, "message",
          fmt::format("shown in part, since at most {} MiB are held at a time", PartialFrame::max_held_bytes >> 20U));
  warn_of(losses.unasked_responses, "response", "left out for want of the request, which says how to decode it");
  warn_of(losses.outrun_responses, "response",
          fmt::format("left out, since at most {} open requests of a connection are remembered",
                      CapturedConnection::max_open_requests));
  warn_of(losses.wrong_correlation_ids, "response",
          "with a correlation id that no request had, decoded as the answer to the oldest open request");
  warn_of(losses.unplaced_bytes, "byte",
          "left out as part of no known message: a reply to a request from before the capture began, what follows a "
          "gap or a wrong size, or another protocol");
  warn_of(losses.tls_connections, "connection", "left out as encrypted with TLS");
  warn_of(losses.other_connections, "connection",
          fmt::format("left out as not Kafka, for want of a request that can be recognised (port {})",
                      first_ports(losses.other_ports)));
}

void inspect_capture(std::FILE* file, const std::string& name, std::optional<Port> port, Listing& listing) {
  Traffic traffic(port, [&](const SeenFrame& frame, const TcpConnection& connection, CaptureTime time) {
    listing.show(captured_item(frame, connection, time));
  });
  const CaptureSummary summary = read_capture(
      file, name, [&](const TcpEvent& event) { traffic.add(event); },
      [&](std::size_t connection) { traffic.forget(connection); });
  const TrafficLosses losses = traffic.finish();
  warn_of_losses(summary, losses, listing);
  if (summary.mixes_interfaces) {
    if (listing.items_shown() == 0) throw RigError(fmt::format("{} cannot be read: {}", name, how_to_split(name)));
    listing.warn(
        fmt::format("the file is read for only {}: {}", counted(summary.packets, "packet"), how_to_split(name)));
  }
  if (listing.items_shown() == 0) {
    throw RigError(fmt::format("{} holds no Kafka messages: {}", name,
                               why_no_messages(summary, losses, port, traffic.server_ports())));
  }
}

}  // namespace tester
