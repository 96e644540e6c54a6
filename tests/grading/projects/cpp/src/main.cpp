// A broker for the stages of `base`, with a thread for each connection.
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <fstream>
#include <thread>

#include "api_versions.hpp"
#include "wire.hpp"

constexpr std::int32_t min_request_bytes = 8;
constexpr std::int32_t max_request_bytes = 100 << 20;

// From a line such as listeners=PLAINTEXT://127.0.0.1:9092,CONTROLLER://127.0.0.1:9093.
static int port_in(const char* properties) {
  std::ifstream file(properties);
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with("listeners=")) return std::stoi(line.substr(line.rfind(':', line.find(',')) + 1));
  }
  return 9092;
}

static bool receive(int client, std::string& bytes, std::int32_t count) {
  bytes.resize(count);
  return recv(client, bytes.data(), count, MSG_WAITALL) == count;
}

static void serve(int client) {
  for (std::string request; receive(client, request, 4);) {
    const auto size = get<std::int32_t>(request, 0);
    if (size < min_request_bytes || size > max_request_bytes || !receive(client, request, size)) break;
    const std::string reply = answer_api_versions(request);
    std::string frame;
    put(frame, static_cast<std::int32_t>(reply.size()));
    frame += reply;
    if (send(client, frame.data(), frame.size(), 0) < 0) break;
  }
  close(client);
}

int main(int argc, char** argv) {
  std::signal(SIGPIPE, SIG_IGN);
  const int listener = socket(AF_INET, SOCK_STREAM, 0);
  const int yes = 1;
  setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_port = htons(port_in(argc > 1 ? argv[1] : ""));
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  if (bind(listener, reinterpret_cast<sockaddr*>(&address), sizeof address) != 0 || listen(listener, SOMAXCONN) != 0) {
    std::perror("cannot listen");
    return 1;
  }
  while (true) {
    if (const int client = accept(listener, nullptr, nullptr); client >= 0) std::thread(serve, client).detach();
  }
}
