#include "reference_broker/faults/detour.hpp"

#include <unistd.h>

#include "reference_broker/common/delayed_operation.hpp"

namespace broker::faults {
namespace {

// A reply's records may still lie in their files.
protocol::Bytes in_memory(const protocol::Writer& frame) {
  protocol::Bytes whole;
  const protocol::ByteView written = frame.bytes;
  std::size_t copied = 0;
  for (const protocol::Splice& splice : frame.splices) {
    protocol::append(whole, written.subspan(copied, splice.position - copied));
    copied = splice.position;
    const protocol::FileRange& range = splice.range;
    whole.resize(whole.size() + range.size);
    const ssize_t read = ::pread(*range.descriptor, whole.data() + whole.size() - range.size, range.size,
                                 static_cast<off_t>(range.position));
    if (std::cmp_not_equal(read, range.size)) throw std::runtime_error("the records of a reply could not be read");
  }
  protocol::append(whole, written.subspan(copied));
  return whole;
}

}  // namespace

// An exception without a text closes the connection quietly.
Task<Answer> take_detour(DetourPlan plan, const RequestContext& context, const RequestHandler& serve,
                         Scheduler& scheduler) {
  if (!plan.after_serving) co_await sleep_for(scheduler, plan.delay);
  Answer served;
  if (plan.request && context.connected && (plan.after_serving || plan.action == Action::serve)) {
    served = co_await serve(context, *plan.request);
    if (plan.observe && served) plan.observe(served->bytes);
  }
  if (plan.after_serving) co_await sleep_for(scheduler, plan.delay);

  if (plan.action == Action::silence && plan.expects_reply) co_await std::suspend_always();  // until the client leaves
  // With no reply to carry an error, Kafka closes the connection, which makes the producer look for its leader.
  if (plan.action == Action::disconnect || (!plan.expects_reply && plan.rewrite)) throw std::runtime_error("");
  if (plan.rewrite) served = protocol::Writer{plan.rewrite(served ? in_memory(*served) : protocol::Bytes{})};
  co_return served;
}

}  // namespace broker::faults
