// A metadata log that Kafka itself wrote, for the cases that say `prepared: true`.
#pragma once

#include "tester/identity/symbols.hpp"

namespace tester {

inline std::string prepared_folder(const Stage& stage) { return stage.fixture_folder() + "/prepared"; }

struct MetadataRecord {
  std::string_view type;  // such as "TopicRecord". Of one that we do not know it is empty, and `fields` is its hex
  Json fields;
};

// What a segment of a metadata log holds, without its control batches.
std::vector<MetadataRecord> metadata_records(ByteView segment);

// Kafka's files, by name, with this run's identities in place of the recording's. They have the same lengths, so
// only each batch's CRC must follow.
std::map<std::string, Bytes> prepared_metadata(const CourseFiles& course, const StageCases& stage,
                                               const Symbols& symbols);

}  // namespace tester
