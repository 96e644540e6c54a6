// Work that is done to every log: from time to time, or as the broker stops.
#pragma once

#include "reference_broker/log/log.hpp"

namespace broker {

// A log on which the disk fails is reported, and the others still get their turn. False if there was one.
bool for_each_log(const Storage& storage, const std::function<void(Log&)>& work);

// Lets every part finish its files. If all could, it runs Storage::after_close.
void close_logs(const Storage& storage);

}  // namespace broker
