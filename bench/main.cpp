// bench-load LOAD PORT TOPIC AMOUNT: runs one load and prints its figure. scripts/bench drives it.
#include <fmt/format.h>

#include <map>

#include "bench/loads.hpp"

int main(int count, char** words) {
  const std::map<std::string, double (*)(const bench::Job&)> loads{
      {"create-topic", bench::create_topic},         {"produce-large", bench::produce_large},
      {"fetch-large", bench::fetch_large},           {"produce-small", bench::produce_small},
      {"produce-latency", bench::produce_latency},   {"share-consume", bench::share_consume},
      {"share-locked", bench::share_locked},         {"idle-fetch", bench::idle_fetch},
      {"idle-connections", bench::idle_connections}, {"stalled-reader", bench::stalled_reader},
      {"page-cache-write", bench::page_cache_write}, {"loopback", bench::loopback},
      {"roll-segments", bench::roll_segments},       {"drop-segments", bench::drop_segments},
      {"expire-segments", bench::expire_segments},   {"stalled-fetchers", bench::stalled_fetchers},
      {"consumer-group", bench::consumer_group},     {"mixed-consumer-group", bench::mixed_consumer_group},
      {"classic-group", bench::classic_group},       {"share-group", bench::share_group}};
  if (count != 5 || !loads.contains(words[1])) {
    fmt::print(stderr, "usage: bench-load LOAD PORT TOPIC AMOUNT\n");
    return 2;
  }
  try {
    fmt::print("{}\n",
               loads.at(words[1])({static_cast<std::uint16_t>(std::stoi(words[2])), words[3], std::stoll(words[4])}));
    return 0;
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}: {}\n", words[1], error.what());
    return 1;
  }
}
