// What the machine can do with no broker in the way.
#include <fcntl.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <thread>

#include "bench/loads.hpp"

namespace bench {
namespace {

constexpr std::size_t block_bytes = 500'000;

}  // namespace

double page_cache_write(const Job& job) {
  const Bytes block(block_bytes, 'x');
  const int file = ::open(job.topic.c_str(), O_WRONLY | O_CREAT | O_EXCL, 0600);
  const Stopwatch watch;
  for (std::int64_t i = 0; i < 2 * job.amount; ++i)
    require(::write(file, block.data(), block.size()) == std::ssize(block), "writing");
  const double seconds = watch.seconds();
  ::close(file);
  ::unlink(job.topic.c_str());
  return static_cast<double>(job.amount) / seconds;
}

double loopback(const Job& job) {
  const int listener = ::socket(AF_INET, SOCK_STREAM, 0);
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_port = htons(job.port);
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  require(::bind(listener, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0 && ::listen(listener, 1) == 0,
          "listening");
  const Stopwatch watch;
  std::thread sink([listener] {
    const int peer = ::accept(listener, nullptr, nullptr);
    for (Bytes block(block_bytes); ::read(peer, block.data(), block.size()) > 0;) continue;
    ::close(peer);
  });
  {
    const Connection source(job.port);
    const Bytes block(block_bytes, 'x');
    for (std::int64_t i = 0; i < 2 * job.amount; ++i) source.send(block);
  }
  sink.join();
  ::close(listener);
  return static_cast<double>(job.amount) / watch.seconds();
}

}  // namespace bench
