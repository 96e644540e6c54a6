#include "tester/capture/kept_packets.hpp"

#include <algorithm>
#include <map>

#include "tester/capture/packet.hpp"

namespace tester {
namespace {

using PacketTime = std::chrono::system_clock::time_point;

PacketTime time_of_packet(const KeptPacket& packet) {
  return PacketTime(std::chrono::seconds(packet.header.ts.tv_sec) +
                    std::chrono::microseconds(packet.header.ts.tv_usec));
}

// Each connection's packets from its SYN on, by its client's port and the time of that SYN.
using PacketsByOpening = std::map<Port, std::map<PacketTime, std::vector<const KeptPacket*>>>;

PacketsByOpening accepted_connections(Port server_port, int link_type, const std::vector<KeptPacket>& packets) {
  PacketsByOpening connections;
  std::map<Endpoint, const KeptPacket*> unanswered;
  std::map<Endpoint, std::vector<const KeptPacket*>*> accepted;
  for (const KeptPacket& packet : packets) {
    const auto segment = parse_packet(link_type, packet.bytes, packet.header.len);
    if (!segment) continue;
    const Endpoint& client = segment->to.port == server_port ? segment->from : segment->to;
    if (segment->syn && !segment->acknowledged) {
      unanswered[client] = &packet;
      accepted.erase(client);
    } else if (const auto syn = unanswered.extract(client); syn && segment->syn) {
      accepted[client] = &connections[client.port][time_of_packet(*syn.mapped())];
      accepted[client]->push_back(syn.mapped());
    }
    if (accepted.contains(client)) accepted[client]->push_back(&packet);
  }
  return connections;
}

}  // namespace

std::vector<const KeptPacket*> packets_of(const std::vector<OpenedConnection>& connections, Port server_port,
                                          int link_type, const std::vector<KeptPacket>& packets) {
  PacketsByOpening accepted = accepted_connections(server_port, link_type, packets);
  std::vector<const KeptPacket*> chosen;
  for (const OpenedConnection& wanted : connections) {
    // Of those that have had its port, it is the last that had begun by then.
    const auto& of_port = accepted[wanted.port];
    const auto later = of_port.upper_bound(wanted.open_at);
    if (later != of_port.begin()) std::ranges::copy(std::prev(later)->second, std::back_inserter(chosen));
  }
  std::ranges::sort(chosen);  // they point into one array
  return chosen;
}

}  // namespace tester
