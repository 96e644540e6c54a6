// The loads. Each runs against a broker on the loopback interface, checks every reply, and gives one figure.
#pragma once

#include <chrono>
#include <functional>

#include "bench/connection.hpp"

namespace bench {

struct Job {
  std::uint16_t port;
  std::string topic;
  std::int64_t amount;  // what it counts depends on the load
};

class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count(); }
  double us_for_each(std::int64_t count) const { return seconds() * 1e6 / static_cast<double>(count); }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

// Times `round` again and again for so many seconds, and gives that percentile in microseconds.
double latency_us(double percentile, double seconds, const std::function<void()>& round);

// A Produce of one batch of 100-byte records, or of larger ones, with acks=1.
constexpr protocol::Version produce_version = 9;
constexpr protocol::Version fetch_version = 12;
Bytes produce_frame(const std::string& topic, std::size_t records, std::size_t record_bytes = 100,
                    std::int32_t partition = 0);
void await_produced(Connection& connection);

double create_topic(const Job& job);     // `amount` partitions; seconds until each has taken a record
double produce_large(const Job& job);    // `amount` MB; MB/s
double fetch_large(const Job& job);      // `amount` MB from the start; MB/s
double produce_small(const Job& job);    // for `amount` seconds; requests/s
double produce_latency(const Job& job);  // for `amount` seconds; 99th percentile in µs

double share_consume(const Job& job);  // `amount` records, by 8 members; records/s
double share_locked(const Job& job);   // with `amount` records locked; mean µs to acquire and accept one more

double idle_fetch(const Job& job);        // in a session of `amount` partitions; median µs
double idle_connections(const Job& job);  // with `amount` of them open; median µs of a Produce
double stalled_reader(const Job& job);    // asks for `amount` replies of 4 MB and reads none; median µs of a Produce

double roll_segments(const Job& job);     // `amount` of them; µs for each
double drop_segments(const Job& job);     // deletes the first `amount` of those, one a request; µs for each
double expire_segments(const Job& job);   // has retention delete the `amount` that are left; µs for each
double stalled_fetchers(const Job& job);  // `amount` of them, on 10,000 partitions; MB/s of a fetcher that does read

// `amount` members join one group, settle on an assignment and leave; µs for each.
double consumer_group(const Job& job);
double mixed_consumer_group(const Job& job);  // nine in ten subscribe to another topic
double classic_group(const Job& job);
double share_group(const Job& job);

double page_cache_write(const Job& job);  // `amount` MB into the file `topic`; MB/s
double loopback(const Job& job);          // `amount` MB; MB/s

}  // namespace bench
