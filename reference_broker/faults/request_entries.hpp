// Gives errors to some of a request's entries. Those entries are taken out, so that they have no effect; the broker
// serves the rest; and the errors are put into its reply, each where that API and version carries it.
#pragma once

#include "protocol/reflect/value.hpp"
#include "reference_broker/faults/api_shape.hpp"
#include "reference_broker/faults/subject.hpp"

namespace broker {
class Topics;
}

namespace broker::faults {

class RequestEntries {
 public:
  // `topics` turns ids into names. It may be null.
  RequestEntries(protocol::ApiKey api, protocol::Version version, protocol::Json body, const Topics* topics);

  const std::vector<Subject>& subjects() const { return subjects_; }

  // Takes one verdict, or none, for each subject. Call it once.
  void refuse(const std::vector<std::optional<Verdict>>& verdicts);

  bool has_errors() const { return !errors_.empty(); }

  // The request without the entries that were refused; empty if there is nothing left to serve.
  const std::optional<protocol::Json>& remainder() const { return remainder_; }

  // Pass null if nothing was served.
  protocol::Json with_errors(protocol::Json reply) const;

 private:
  using Json = protocol::Json;
  using Fields = std::span<const protocol::FieldSchema>;

  // The request as a whole, or an entry of one of its lists.
  struct Entry {
    Json identity = Json::object();  // the fields by which the reply's entry is known
    Fields reply_fields;
    bool has_acknowledgements = false;
    std::size_t first_subject = 0;
    std::size_t end_subject = 0;
    std::vector<Entry> entries;
  };
  struct PlacedError {
    std::vector<Json> path;  // the identity at each level; empty for the reply as a whole
    Json entry;
  };

  void read_entries(Entry& entry, const Json& asked, std::size_t depth, const Subject& subject);
  void identify(Entry& entry, const Json& asked, Names names, Subject& subject) const;
  const protocol::FieldSchema* reply_field(Fields fields, std::initializer_list<std::string_view> names) const;
  bool refuse_within(const Entry& entry, Json& asked, std::vector<Json>& path,
                     const std::vector<std::optional<Verdict>>& verdicts);
  Json error_entry(const Entry& entry, protocol::ErrorCode error) const;
  Json blank(Fields fields) const;

  protocol::ApiKey api_;
  protocol::Version version_;
  const std::vector<Level>& levels_;
  const Topics* topics_;
  Entry root_;
  std::vector<Subject> subjects_;
  std::optional<Json> remainder_;
  std::vector<PlacedError> errors_;
};

}  // namespace broker::faults
