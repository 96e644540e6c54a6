#include "tester/capture/live_capture.hpp"

#include <fmt/format.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>

#include <atomic>
#include <cstring>
#include <future>

#include "tester/capture/kept_packets.hpp"
#include "tester/capture/packet.hpp"
#include "tester/capture/pcap_handle.hpp"
#include "tester/errors.hpp"
#include "tester/files.hpp"
#include "tester/launch/own_programs.hpp"
#include "tester/text.hpp"

namespace tester {
namespace {

// In immediate mode every packet takes a slot of 128 KB, the room for the largest. This is a thousand packets.
constexpr int kernel_buffer_bytes = 128 << 20;
constexpr int whole_packet_bytes = 262'144;
constexpr int stop_check_ms = 20;
constexpr std::chrono::seconds marker_timeout{30};
constexpr std::chrono::milliseconds time_between_markers{100};

// A datagram that this socket sends to itself is captured after all that was sent before it.
class EndMarker {
 public:
  EndMarker() : socket_(::socket(AF_INET, SOCK_DGRAM, 0)) {
    address_.sin_family = AF_INET;
    address_.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    socklen_t size = sizeof address_;
    if (::bind(socket_.get(), address(), size) != 0 || ::getsockname(socket_.get(), address(), &size) != 0) {
      throw RigError(fmt::format("cannot open a socket on the loopback interface: {}", std::strerror(errno)));
    }
  }

  Port port() const { return ntohs(address_.sin_port); }
  void send() { ::sendto(socket_.get(), "end", 3, 0, address(), sizeof address_); }

 private:
  sockaddr* address() { return reinterpret_cast<sockaddr*>(&address_); }

  Descriptor socket_;
  sockaddr_in address_{};
};

std::string loopback_device() {
  PcapError error{};
  pcap_if_t* devices = nullptr;
  if (pcap_findalldevs(&devices, error.data()) != 0) return "lo";
  const pcap_if_t* device = devices;
  while (device != nullptr && (device->flags & PCAP_IF_LOOPBACK) == 0) device = device->next;
  std::string name = device == nullptr ? "lo" : device->name;
  pcap_freealldevs(devices);
  return name;
}

PcapHandle open_loopback() {
  PcapError error{};
  PcapHandle handle(pcap_create(loopback_device().c_str(), error.data()));
  if (!handle) throw RigError(fmt::format("cannot capture: {}", error.data()));
  pcap_set_snaplen(handle.get(), whole_packet_bytes);
  pcap_set_immediate_mode(handle.get(), 1);
  pcap_set_buffer_size(handle.get(), kernel_buffer_bytes);
  const int status = pcap_activate(handle.get());
  if (status == PCAP_ERROR_PERM_DENIED) {
    // setcap refuses a link, which is all that uv and pipx put on the PATH.
    throw RigError(
        "this user may not capture packets. Run the command with sudo, or on Linux give the program the right once: "
        "sudo setcap cap_net_raw+ep " +
        shell_quote(own_executable().string()));
  }
  if (status < 0 || pcap_setnonblock(handle.get(), 1, error.data()) != 0) {
    throw RigError(fmt::format("cannot capture on the loopback interface: {}", pcap_geterr(handle.get())));
  }
  return handle;
}

bool set_capture_filter(pcap_t* handle, const std::string& expression) {
  bpf_program program{};
  if (pcap_compile(handle, &program, expression.c_str(), 1, PCAP_NETMASK_UNKNOWN) != 0) return false;
  const bool is_set = pcap_setfilter(handle, &program) == 0;
  pcap_freecode(&program);
  return is_set;
}

void write_capture(pcap_t* handle, const fs::path& file, const std::vector<const KeptPacket*>& packets) {
  write_file(file, "");
  pcap_dumper_t* dumper = pcap_dump_open(handle, file.c_str());
  if (dumper == nullptr) throw RigError(fmt::format("cannot write {}", pcap_geterr(handle)));
  for (const KeptPacket* packet : packets) {
    pcap_dump(reinterpret_cast<u_char*>(dumper), &packet->header, packet->bytes.data());
  }
  const bool is_written = pcap_dump_flush(dumper) == 0 && std::ferror(pcap_dump_file(dumper)) == 0;
  const int cause = errno;
  pcap_dump_close(dumper);
  if (!is_written) throw RigError(fmt::format("cannot write {}: {}", file.string(), std::strerror(cause)));
}

}  // namespace

class LiveCapture::Session {
 public:
  explicit Session(Port server_port) : server_port_(server_port), handle_(open_loopback()) {
    const std::string wanted = fmt::format("(tcp port {} or udp port {})", server_port, marker_.port());
    // Linux shows a loopback packet twice, leaving and arriving, and both would take room in the buffer.
    // Systems that do not know `inbound` show it once.
    if (!set_capture_filter(handle_.get(), "inbound and " + wanted) && !set_capture_filter(handle_.get(), wanted)) {
      throw RigError(fmt::format("cannot filter the capture: {}", pcap_geterr(handle_.get())));
    }
    drained_ = std::async(std::launch::async, [this] { return drain(); });
  }

  ~Session() { stopping_ = true; }

  void finish(const fs::path& file, const std::vector<OpenedConnection>& connections) {
    finishing_ = true;
    // libpcap may drop the first packet after a filter is set, and in a stage of storms alone that is the marker.
    bool saw_marker = false;
    for (std::chrono::milliseconds waited{}; !saw_marker && waited < marker_timeout; waited += time_between_markers) {
      marker_.send();
      saw_marker = drained_.wait_for(time_between_markers) == std::future_status::ready;
    }
    stopping_ = true;
    const std::vector<KeptPacket> packets = drained_.get();
    pcap_stat counts{};
    if (pcap_stats(handle_.get(), &counts) == 0 && counts.ps_drop > 0) {
      throw RigError(fmt::format("the capture lost {}: the machine was too busy to keep up. Record again.",
                                 counted(counts.ps_drop, "packet")));
    }
    if (!saw_marker) throw RigError("the capture stopped seeing packets on the loopback interface");
    write_capture(handle_.get(), file, packets_of(connections, server_port_, pcap_datalink(handle_.get()), packets));
  }

 private:
  // Runs on its own thread, until the end marker arrives.
  std::vector<KeptPacket> drain() {
    std::vector<KeptPacket> packets;
    pollfd readable{pcap_get_selectable_fd(handle_.get()), POLLIN, 0};
    while (!stopping_) {
      pcap_pkthdr* header = nullptr;
      const std::uint8_t* bytes = nullptr;
      const int status = pcap_next_ex(handle_.get(), &header, &bytes);
      if (status < 0) throw RigError(fmt::format("the capture failed: {}", pcap_geterr(handle_.get())));
      if (status == 0) {
        ::poll(&readable, 1, stop_check_ms);
        continue;
      }
      const protocol::ByteView packet(bytes, header->caplen);
      if (parse_packet(pcap_datalink(handle_.get()), packet, header->len)) {
        packets.push_back({*header, protocol::copy_of(packet)});
      } else if (finishing_) {
        break;  // the filter lets nothing but TCP and the marker through
      }
    }
    return packets;
  }

  Port server_port_;
  PcapHandle handle_;
  EndMarker marker_;
  std::atomic<bool> finishing_ = false;
  std::atomic<bool> stopping_ = false;
  std::future<std::vector<KeptPacket>> drained_;  // last, so that the thread ends before what it uses
};

LiveCapture::LiveCapture(Port server_port) : session_(std::make_unique<Session>(server_port)) {}
LiveCapture::~LiveCapture() = default;

void LiveCapture::finish(const fs::path& file, const std::vector<OpenedConnection>& connections) {
  std::exchange(session_, nullptr)->finish(file, connections);
}

}  // namespace tester
