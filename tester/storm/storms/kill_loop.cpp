// Producers, administrators, committers and the workers of a queue run side by side, and the broker is stopped under
// them again and again. The time from one start to the next stop is a life.
#include <fmt/format.h>

#include "tester/storm/admin_clients.hpp"
#include "tester/storm/group_clients.hpp"
#include "tester/storm/log_moves.hpp"
#include "tester/storm/promises/durability.hpp"
#include "tester/storm/promises/promises.hpp"
#include "tester/storm/promises/retries.hpp"
#include "tester/storm/share_worker.hpp"
#include "tester/storm/steady_client.hpp"

namespace tester::storms {
namespace {

enum class Writers : std::uint8_t { all, half, none };

struct Life {
  Writers writers = Writers::all;
  bool ends_with_kill = true;
};

// What a clean stop saves is out of date by the first kill. What a start has loaded must then be there again at the
// next, though nothing has been written since, or only other things.
constexpr std::array<Life, 4> cycle_of_lives{
    {{Writers::all, false}, {Writers::all, true}, {Writers::none, true}, {Writers::half, true}}};

// The most steps that a quick client takes while the stop waits for a slow one.
constexpr std::int64_t last_stretch = 6;

class KillLoop {
 public:
  explicit KillLoop(Storm& storm) : storm_(storm) {
    for (const auto add : {add_producers, add_administrators, add_committers, add_workers}) add(storm, clients_);
  }

  Task<> live(Life life) {
    const std::vector<SteadyClient*> writers = choose(life.writers);
    co_await warm_up(writers);
    co_await stop_under(writers, life.ends_with_kill);
    std::vector<Task<>> reads;
    for (const auto& client : clients_) reads.push_back(client->read_back());
    co_await storm_.all(std::move(reads));
  }

  // The queues come first, while no record is locked. Then each producer sends its last batch again, and goes on.
  Task<> finish() {
    for (const std::string& group : storm_.names("queues")) {
      Worker worker(storm_, storm_.client("last worker"), group);
      co_await worker.join();
      co_await drain_queue(storm_, worker);
      co_await worker.leave();
    }
    co_await warm_up(choose(Writers::all));
    co_await read_to_end(storm_, storm_.client("reader"), starts_of(storm_.partitions()));
  }

 private:
  std::vector<SteadyClient*> choose(Writers writers) {
    std::vector<SteadyClient*> chosen;
    // Clients of one kind are neighbours, so some of each kind write and some rest.
    bool is_its_turn = storm_.dice().one_in(2);
    for (const auto& client : clients_) {
      if (writers == Writers::all || (writers == Writers::half && is_its_turn)) chosen.push_back(client.get());
      is_its_turn = !is_its_turn;
    }
    return chosen;
  }

  // A slow client would otherwise have done nothing by the time that a quick one has done all.
  Task<> warm_up(std::vector<SteadyClient*> writers) {
    std::vector<Task<>> tasks;
    for (SteadyClient* writer : writers) tasks.push_back(resume_work(*writer));
    co_await storm_.all(std::move(tasks));
  }

  Task<> resume_work(SteadyClient& writer) {
    co_await writer.resume();
    for (std::int64_t left = storm_.number("steps"); left > 0; --left) co_await take_step(writer);
  }

  // The stop comes on the heels of an acknowledgement, when each client has just had one and has sent its next request.
  Task<> stop_under(std::vector<SteadyClient*> writers, bool kill) {
    std::vector<Task<>> tasks;
    under_way_ = 0;
    for (SteadyClient* writer : writers) tasks.push_back(work_until_stopped(*writer));
    tasks.push_back(stop_when_under_way(writers.size(), kill));
    co_await storm_.all(std::move(tasks));
    was_stopped_ = false;
  }

  Task<> work_until_stopped(SteadyClient& writer) {
    co_await take_step(writer);
    ++under_way_;
    for (std::int64_t left = last_stretch; left > 0; --left) co_await take_step(writer);
  }

  Task<> stop_when_under_way(std::size_t writers, bool kill) {
    Scheduler::Until all_are_under_way = storm_.until([this, writers] { return under_way_ == writers; });
    co_await all_are_under_way;
    was_stopped_ = true;
    storm_.restart_broker(kill);
  }

  Task<> take_step(SteadyClient& writer) {
    for (Patience patience(storm_); !was_stopped_;) {
      const Call call = send_move(writer.client(), writer.next_move());
      const Operation& done = co_await call;
      if (writer.learn(done) || was_stopped_) break;
      if (Finding found = check_sequence_goes_on(done)) Storm::fail(*found);
      if (patience.has_run_out()) {
        Storm::fail({"A client that keeps trying gets on with its work.",
                     fmt::format("{} is the last of many requests that got {} no further", done.name(), done.client),
                     {&done}});
      }
      co_await patience.pause();
    }
  }

  Storm& storm_;
  SteadyClients clients_;
  std::size_t under_way_ = 0;
  bool was_stopped_ = false;
};

Task<> loop_kills(Storm& storm) {
  KillLoop loop(storm);
  for (std::int64_t life = 0; life < storm.number("restarts"); ++life)
    co_await loop.live(cycle_of_lives[static_cast<std::size_t>(life) % cycle_of_lives.size()]);
  co_await loop.finish();
}

}  // namespace

StormKind kill_loop() {
  std::vector<std::string> sends = admin_apis();
  sends.insert(sends.end(), {storm_produce, storm_fetch, storm_init_producer_id, storm_commit, storm_offset_fetch,
                             storm_offset_delete, storm_delete_groups, storm_share_heartbeat, storm_share_fetch,
                             storm_share_acknowledge});
  // A stop may cost a record one of its deliveries, so many more restarts could use them up unseen.
  return {.sends = sends,
          .numbers = {{"restarts", 4, 1, 8}, {"steps", 4, 1, 50}},
          .name_lists = {"topics", "groups", "queues"},
          .script = loop_kills,
          .checkers = {check_producer_ids, check_log, check_changes_last, check_finished_records}};
}

}  // namespace tester::storms
