// faulty-broker: the reference broker behind a proxy that makes one mistake. docs/faulty-brokers.md has the manual.
#include <unistd.h>

#include <csignal>
#include <iostream>
#include <thread>

#include "tests/faulty/proxy/real_broker.hpp"
#include "tests/faulty/proxy/relay.hpp"
#include "tests/faulty/proxy/replay.hpp"

namespace faulty {
namespace {

// A proxy that is itself broken also fails the tester. It says so, lest that be taken for the fault being caught.
template <class Work>
void or_give_up(Work work) {
  try {
    work();
  } catch (const std::exception& error) {
    std::cerr << proxy_error_marker << error.what() << std::endl;
    _exit(2);
  }
}

Tcp::acceptor listen_on(boost::asio::io_context& loop, Port port) {
  return {loop, Tcp::endpoint(boost::asio::ip::address_v4::loopback(), port)};
}

[[noreturn]] void serve_replay(const Fault& fault, Port port) {
  Replay replay(fault.replays);
  std::mutex mutex;
  boost::asio::io_context loop;
  Tcp::acceptor listener = listen_on(loop, port);
  while (true) {
    std::thread([&, client = listener.accept()]() mutable {
      boost::system::error_code ignored;
      client.set_option(Tcp::no_delay(true), ignored);
      Bytes buffer;
      while (!receive(client, buffer)) {
        const std::lock_guard lock(mutex);
        while (const auto request = take_frame(buffer)) send_all(client, replay.answer(*request));
      }
    }).detach();
  }
}

[[noreturn]] void serve(const Fault& fault, const std::filesystem::path& programs, const std::string& properties_file) {
  if (!fault.replays.empty()) serve_replay(fault, client_port(properties_file));

  Editor editor(fault.edits, property_in(properties_file, "log.dirs"));
  editor.edit_at_start();
  if (fault.behaves("starts-slowly")) std::this_thread::sleep_for(std::chrono::seconds(6));
  const Port broker_port = start_real_broker(fault, programs / "brokerlab-broker", properties_file);
  boost::asio::io_context loop;
  Tcp::acceptor listener = listen_on(loop, client_port(properties_file));
  while (true) {
    std::thread thread([broker_port, relay = std::make_unique<Relay>(fault, editor, listener)] {
      or_give_up([&] { relay->run(broker_port); });
    });
    if (fault.behaves("one-client")) {
      thread.join();
    } else {
      thread.detach();
    }
  }
}

}  // namespace
}  // namespace faulty

int main(int count, char** words) {
  if (count != 4) {
    std::cerr << "Usage: faulty-broker FAULTS.yml NAME server.properties\n";
    return 2;
  }
  std::signal(SIGPIPE, SIG_IGN);
  faulty::or_give_up([&] {
    faulty::serve(faulty::find_fault(words[1], words[2]), std::filesystem::path(words[0]).parent_path(), words[3]);
  });
}
