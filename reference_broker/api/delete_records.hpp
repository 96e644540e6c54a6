// DeleteRecords, versions 0 to 2: moves partitions' start offsets forward.
#pragma once

#include "protocol/messages/delete_records.hpp"
#include "reference_broker/metadata/topics.hpp"

namespace broker {

protocol::DeleteRecordsResponse delete_records(const Topics& topics, const protocol::DeleteRecordsRequest& request);

}  // namespace broker
