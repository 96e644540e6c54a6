// Records for the metadata log that belong together. They are written as one batch, so a crash keeps all or none.
#pragma once

#include "protocol/encoder.hpp"
#include "reference_broker/metadata/log/metadata_records.hpp"

namespace broker {

struct MetadataChange {
  std::vector<protocol::Bytes> values;

  template <class Record>
  MetadataChange& add(const Record& record, protocol::Version version = 0) {
    protocol::Writer out;
    out.unsigned_varint(metadata_frame_version);
    out.unsigned_varint(Record::record_type);
    out.unsigned_varint(static_cast<std::uint16_t>(version));
    protocol::encode(out, record, version);
    values.push_back(std::move(out.bytes));
    return *this;
  }
};

}  // namespace broker
