// A Kafka broker. Usage: broker [server.properties]
#include <arpa/inet.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <string>
#include <system_error>

// Passes on a system call's result, or throws the reason why it failed.
int checked(int result, const char* call) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), call);
  return result;
}

// The port of the first listener in a line such as `listeners=PLAINTEXT://127.0.0.1:9092,...`.
std::uint16_t read_port(const char* path) {
  std::ifstream file(path);
  if (!file) throw std::system_error(errno, std::generic_category(), path);
  for (std::string line; std::getline(file, line);) {
    if (!line.starts_with("listeners=")) continue;
    const std::string first = line.substr(0, line.find(','));
    return static_cast<std::uint16_t>(std::stoi(first.substr(first.rfind(':') + 1)));
  }
  return 9092;
}

// Talks to one client. Your broker grows from here.
void serve(int connection) {
  std::cout << "A client connected.\n";
  close(connection);
}

int main(int argc, char** argv) {
  std::cout << std::unitbuf;      // so that the tester can show what you print
  std::signal(SIGPIPE, SIG_IGN);  // so that writing to a client that has left is an error, and not the end
  const std::uint16_t port = argc > 1 ? read_port(argv[1]) : 9092;
  std::cout << "Starting. Clients will look for this broker on port " << port << ".\n";

  // >>> bind-port: uncomment the lines from here
  // const int listener = checked(socket(AF_INET, SOCK_STREAM, 0), "socket");
  // const int yes = 1;
  // checked(setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes), "setsockopt");
  // sockaddr_in address{};
  // address.sin_family = AF_INET;
  // address.sin_port = htons(port);
  // address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  // checked(bind(listener, reinterpret_cast<sockaddr*>(&address), sizeof address), "bind");
  // checked(listen(listener, SOMAXCONN), "listen");
  // while (true) serve(checked(accept(listener, nullptr, nullptr), "accept"));
  // <<< to here
}
