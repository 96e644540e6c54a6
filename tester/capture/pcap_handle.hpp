// A libpcap handle that closes itself.
#pragma once

#include <pcap/pcap.h>

#include <array>
#include <memory>

namespace tester {

struct ClosePcap {
  void operator()(pcap_t* handle) const { pcap_close(handle); }
};

using PcapHandle = std::unique_ptr<pcap_t, ClosePcap>;
using PcapError = std::array<char, PCAP_ERRBUF_SIZE>;

}  // namespace tester
