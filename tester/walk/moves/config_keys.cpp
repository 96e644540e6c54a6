#include "tester/walk/moves/config_keys.hpp"

namespace tester::walk {

// The records are dated 2023, so a retention time must be one of centuries.
std::vector<ConfigKey> keys_without_effect() {
  return {{"retention.ms", {"9000000000000", "9100000000000", "-1"}, {"-2", "soon"}},
          {"segment.bytes", {"2000000", "3000000", "1073741824"}, {"1048575", "2147483648"}},
          {"retention.bytes", {"5000000000", "7000000", "-1"}, {"many"}},
          {"segment.ms", {"3600000", "7200000", "604800000"}, {"0"}},
          {"max.message.bytes", {"3000000", "500000", "1048588"}, {"-1", "2147483648"}}};
}

std::vector<ConfigKey> topic_keys(const Walk& walk) {
  std::vector<ConfigKey> keys = keys_without_effect();
  if (!walk.teaches("alter-configs")) keys.resize(2);
  keys.push_back({"cleanup.policy", {"delete", "compact", "compact,delete"}, {"shred"}, true});
  if (walk.teaches("alter-configs"))
    keys.push_back({"message.timestamp.type", {"CreateTime", "CreateTime", "LogAppendTime"}, {"createtime"}, true});
  return keys;
}

std::vector<ConfigKey> group_keys() {
  return {{"share.auto.offset.reset", {"earliest", "latest", "by_duration:PT1H"}, {"first", "by_duration:P1W"}},
          {"share.delivery.count.limit", {"2", "5", "10"}, {"1", "11"}}};
}

Json both_policies() { return Json::array({"delete,compact", "compact,delete"}); }

void allow_policies_in_any_order(Walk& walk) {
  walk.script.rules.push_back({{"api", "DescribeConfigs"},
                               {"field", Json::array({"Results.Configs.Value", "Results.Configs.Synonyms.Value"})},
                               {"is", "one_of"},
                               {"values", both_policies()},
                               {"reason", "The order of a list's items means nothing."}});
}

}  // namespace tester::walk
