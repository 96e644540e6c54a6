// Picks the tester's own connections out of all that was captured on a port.
#pragma once

#include <vector>

#include "protocol/bytes.hpp"
#include "tester/capture/pcap_handle.hpp"
#include "tester/client/opened_connection.hpp"

namespace tester {

struct KeptPacket {
  pcap_pkthdr header;
  protocol::Bytes bytes;
};

// In the order of the capture. An attempt to connect that was refused leaves no trace.
std::vector<const KeptPacket*> packets_of(const std::vector<OpenedConnection>& connections, Port server_port,
                                          int link_type, const std::vector<KeptPacket>& packets);

}  // namespace tester
