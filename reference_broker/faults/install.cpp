#include "reference_broker/faults/install.hpp"

#include <spdlog/spdlog.h>

#include "protocol/reflect/schema.hpp"
#include "reference_broker/broker.hpp"
#include "reference_broker/faults/test_double.hpp"

namespace broker {

void check_faults(const Settings& settings, const std::filesystem::path& file) {
  faults::BrokerFacts facts{.node_id = settings.node_id()};
  for (std::int16_t number = 0; number < std::numeric_limits<std::uint8_t>::max(); ++number) {
    const protocol::ApiKey api{number};
    if (protocol::request_schema(api) != nullptr) facts.served.insert(api);
  }
  faults::read_script(file, facts);
}

void install_faults(Broker& broker, const std::filesystem::path& file) {
  if (broker.find<Server>() == nullptr)
    throw std::runtime_error("--faults needs a broker that serves several clients at once");
  faults::BrokerFacts facts{.node_id = broker.settings().node_id()};
  for (const auto& [api, versions] : broker.get<ApiTable>().versions()) facts.served.insert(api);
  auto& test_double = broker.add<faults::TestDouble>(broker);

  // A script that needs an API or a port that is not to be had stops the broker here,
  // before it has read its logs or opened its port.
  const faults::Script first = faults::read_script(file, facts);
  test_double.prepare(first, file);
  broker.get<EventLoop>().soon([&test_double, first] { test_double.take_up(first); });

  broker.on_reload([&test_double, file, facts] {
    try {
      faults::Script script = faults::read_script(file, facts);
      test_double.prepare(script, file);
      test_double.take_up(std::move(script));
    } catch (const std::runtime_error& error) {
      spdlog::error("the old script stays: {}", error.what());
      test_double.log().write({{"script", "refused"}, {"message", error.what()}});
    }
  });
}

}  // namespace broker
