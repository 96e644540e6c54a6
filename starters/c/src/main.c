// A Kafka broker. Usage: broker [server.properties]
#include <arpa/inet.h>
#include <netinet/in.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

// Ends the program with the reason why the last system call failed.
void die(const char* what) {
  perror(what);
  exit(EXIT_FAILURE);
}

// The port of the first listener in a line such as `listeners=PLAINTEXT://127.0.0.1:9092,...`.
uint16_t read_port(const char* path) {
  FILE* file = fopen(path, "r");
  if (file == NULL) die(path);
  uint16_t port = 9092;
  char line[1024];
  while (fgets(line, sizeof line, file) != NULL) {
    if (strncmp(line, "listeners=", strlen("listeners=")) != 0) continue;
    const char* colon = strrchr(strtok(line, ","), ':');
    if (colon != NULL) port = (uint16_t)atoi(colon + 1);
  }
  fclose(file);
  return port;
}

// Talks to one client. Your broker grows from here.
void serve(int connection) {
  puts("A client connected.");
  close(connection);
}

int main(int argc, char** argv) {
  setbuf(stdout, NULL);      // so that the tester can show what you print
  signal(SIGPIPE, SIG_IGN);  // so that writing to a client that has left is an error, and not the end
  const uint16_t port = argc > 1 ? read_port(argv[1]) : 9092;
  printf("Starting. Clients will look for this broker on port %d.\n", port);

  // >>> bind-port: uncomment the lines from here
  // const int listener = socket(AF_INET, SOCK_STREAM, 0);
  // if (listener < 0) die("socket");
  // const int yes = 1;
  // if (setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) < 0) die("setsockopt");
  // struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons(port)};
  // address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  // if (bind(listener, (struct sockaddr*)&address, sizeof address) < 0) die("bind");
  // if (listen(listener, SOMAXCONN) < 0) die("listen");
  // for (;;) {
  //   const int connection = accept(listener, NULL, NULL);
  //   if (connection < 0) die("accept");
  //   serve(connection);
  // }
  // <<< to here
}
