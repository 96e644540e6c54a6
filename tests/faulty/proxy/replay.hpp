// A broker that knows nothing but what Kafka answered when a stage was recorded.
#pragma once

#include <filesystem>

#include "tests/faulty/proxy/message.hpp"

namespace faulty {

class Replay {
 public:
  explicit Replay(const std::filesystem::path& capture);

  // Kafka's reply to the most similar request, with this one's correlation id. Empty if Kafka sent none.
  Bytes answer(ByteView request);

 private:
  struct Exchange {
    Bytes request;
    Bytes reply;
    bool used = false;
  };

  std::vector<Exchange> exchanges_;
};

}  // namespace faulty
