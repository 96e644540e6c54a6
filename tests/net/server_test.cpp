// The socket server, over real loopback sockets. The test turns the loop itself, so there is no thread.

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <deque>

#include "protocol/messages/produce.hpp"
#include "reference_broker/common/deferred.hpp"
#include "reference_broker/config/settings.hpp"
#include "reference_broker/net/socket_server.hpp"
#include "tests/support/test_topics.hpp"

namespace broker {
namespace {

// The API key of a request says what the server's handler does with it.
enum class Treatment : std::int16_t { echo, park, skip, close, large, huge };

// More than the kernel buffers for a client that does not read.
constexpr std::size_t huge_bytes = std::size_t{32} << 20U;

// A client's end of a connection. It blocks, and needs no turn of any loop.
class Socket {
 public:
  explicit Socket(std::uint16_t port) {
    static boost::asio::io_context unturned;
    socket_ = std::make_unique<Tcp::socket>(unturned);
    socket_->connect({boost::asio::ip::address_v4::loopback(), port});
  }

  int descriptor() const { return socket_->native_handle(); }
  void close() { socket_->close(); }

 private:
  std::unique_ptr<Tcp::socket> socket_;
};

void send_all(const Socket& client, protocol::ByteView bytes) {
  ASSERT_EQ(::send(client.descriptor(), bytes.data(), bytes.size(), 0), std::ssize(bytes));
}

// A request that waits until the test answers it.
struct Parked {
  RequestContext context;
  Deferred<bool> release;
  std::weak_ptr<int> in_its_handler;

  bool waiting() const { return !in_its_handler.expired(); }
  std::size_t memory_for_reply() const { return context.reply_memory->allowance(); }
};

struct Serving : testing::Test {
  support::ScratchDirectory directory;
  Settings settings;
  EventLoop loop;
  std::optional<Node> node;
  std::deque<Parked> parked;
  std::optional<SocketServer> server;
  Listener listener;
  std::set<ConnectionId> heard_from;
  int handled = 0;

  void start(Properties values = {}) {
    std::signal(SIGPIPE, SIG_IGN);
    values["log.dirs"] = directory.path();
    settings = Settings(std::move(values));
    node.emplace(settings, Random({1}), loop);
    node->start();
    server.emplace(loop, *node, 1024);
    server->interceptor = [this](const RequestContext& context, protocol::ByteView /*body*/) { return treat(context); };
    listener = server->listen({.node_id = 1, .bound = {"127.0.0.1", 0}});
  }

  Task<Answer> treat(const RequestContext& context) {
    ++handled;
    heard_from.insert(context.connection);
    node->share_sessions.open({"g", std::to_string(context.connection)}, context.connection, {});
    const auto treatment = static_cast<Treatment>(context.header.api);
    if (treatment == Treatment::skip) co_return std::nullopt;
    if (treatment == Treatment::close) throw std::runtime_error("asked to");
    if (treatment == Treatment::park) {
      const auto alive = std::make_shared<int>();
      parked.push_back({.context = context, .in_its_handler = alive});
      co_await parked.back().release.get(loop);
    }
    protocol::Writer frame;
    protocol::start_response(frame, context.header, false);
    if (treatment == Treatment::large) frame.bytes.resize(frame.bytes.size() + (1 << 20));
    if (treatment == Treatment::huge) frame.bytes.resize(frame.bytes.size() + huge_bytes);
    protocol::finish_frame(frame);
    co_return std::move(frame);
  }

  // The connections whose end the node has been told of. Each had a share session, which goes with it.
  std::vector<ConnectionId> disconnected() const {
    std::vector<ConnectionId> ids;
    for (const ConnectionId id : heard_from) {
      if (node->share_sessions.opened_on(id).empty()) ids.push_back(id);
    }
    return ids;
  }

  static void answer(const Parked& request) { request.release.completion()(true); }
  static Socket connect_to(const Listener& target) { return Socket(target.bound.port); }

  // In one write, with correlation ids from 1.
  static void send(const Socket& client, const std::vector<Treatment>& treatments) {
    protocol::Bytes all;
    std::int32_t id = 0;
    for (const Treatment treatment : treatments) {
      protocol::Writer frame;
      protocol::start_request(frame, {static_cast<protocol::ApiKey>(treatment), 0, ++id}, false);
      protocol::finish_frame(frame);
      protocol::append(all, frame.bytes);
    }
    send_all(client, all);
  }

  void run_until(const std::function<bool()>& done) {
    const Instant give_up = loop.now() + std::chrono::seconds{60};
    while (!done()) {
      if (loop.now() > give_up) throw std::runtime_error("it never happened");
      loop.io().poll();
    }
  }

  // The next reply's correlation id; -1 if the server has closed.
  std::int32_t next_reply(const Socket& client) {
    protocol::Bytes frame(8);
    std::size_t size = 0;
    bool closed = false;
    run_until([&] {
      const ssize_t got = ::recv(client.descriptor(), &frame[size], frame.size() - size, MSG_DONTWAIT);
      closed = got == 0 || (got < 0 && errno != EAGAIN);
      if (got > 0) size += static_cast<std::size_t>(got);
      if (size == 8) frame.resize(4 + protocol::load_big_endian<std::uint32_t>(frame.data()));
      return closed || size == frame.size();
    });
    return closed ? -1 : protocol::load_big_endian<std::int32_t>(&frame[4]);
  }

  bool is_served(const Socket& client) {
    send(client, {Treatment::echo});
    return next_reply(client) == 1;
  }
};

TEST_F(Serving, AParkedRequestHoldsUpItsOwnConnectionOnly) {
  start();
  const Socket client = connect_to(listener);
  send(client, {Treatment::echo, Treatment::park, Treatment::skip, Treatment::echo});
  EXPECT_EQ(next_reply(client), 1);
  EXPECT_TRUE(is_served(connect_to(listener)));
  EXPECT_EQ(parked.at(0).context.client_host, "127.0.0.1");
  answer(parked.at(0));
  EXPECT_EQ(handled, 3) << "answering must not run a handler";
  EXPECT_EQ(next_reply(client), 2);
  EXPECT_EQ(next_reply(client), 4);
}

TEST_F(Serving, AParkedRequestLearnsThatItsClientHasGone) {
  start();
  send(connect_to(listener), {Treatment::park});
  run_until([this] { return !disconnected().empty(); });
  EXPECT_EQ(disconnected(), std::vector{parked.at(0).context.connection});
  EXPECT_FALSE(parked.at(0).waiting());
  answer(parked.at(0));
}

TEST_F(Serving, UnfinishedRequestsShareOneLimitOnMemory) {
  start({{"socket.request.max.bytes", "200000"}, {"brokerlab.request.memory.max.bytes", "300000"}});
  protocol::Writer frame;
  protocol::start_request(frame, {static_cast<protocol::ApiKey>(Treatment::echo), 0, 1}, false);
  frame.bytes.resize(200'000);
  protocol::finish_frame(frame);
  // In pieces that the socket has room for, since nothing reads while the test writes.
  const auto upload = [&](const Socket& client, std::size_t from, std::size_t to) {
    for (; from < to; from += 10'000) {
      ::send(client.descriptor(), &frame.bytes[from], 10'000, 0);
      loop.io().poll();
    }
  };

  const Socket first = connect_to(listener);
  const Socket second = connect_to(listener);
  upload(first, 0, 150'000);
  EXPECT_TRUE(is_served(connect_to(listener)));
  upload(second, 0, 200'000);
  EXPECT_EQ(next_reply(second), -1);
  upload(first, 150'000, 200'000);
  EXPECT_EQ(next_reply(first), 1);

  const Socket third = connect_to(listener);
  upload(third, 0, 200'000);
  EXPECT_EQ(next_reply(third), 1) << "the memory of both the answered and the refused request is free again";
}

TEST_F(Serving, EarlierRepliesAreSentBeforeClosing) {
  start();
  const Socket client = connect_to(listener);
  send(client, {Treatment::echo, Treatment::close, Treatment::echo});
  EXPECT_EQ(next_reply(client), 1);
  EXPECT_EQ(next_reply(client), -1);
  EXPECT_EQ(handled, 2);
}

TEST_F(Serving, ABadFrameClosesOnlyItsConnection) {
  start({{"socket.request.max.bytes", "100"}});
  const Socket bystander = connect_to(listener);
  for (const char* bytes : {"00000000", "80000000", "00000065", "00000002 0000", "0000000a 0000 0000 00000001 7fff"}) {
    const Socket client = connect_to(listener);
    send_all(client, *protocol::from_hex(bytes));
    EXPECT_EQ(next_reply(client), -1) << bytes;
    EXPECT_TRUE(is_served(bystander));
  }
}

TEST_F(Serving, AStalledReaderIsAnsweredOnlyAsItReadsEvenAfterClosingItsSide) {
  start();
  constexpr int count = 100;
  const Socket client = connect_to(listener);
  send(client, std::vector(count, Treatment::large));
  ::shutdown(client.descriptor(), SHUT_WR);
  run_until([this] { return handled > 0; });
  for (int turn = 0; turn < count; ++turn) loop.io().poll();
  EXPECT_LT(handled, count / 2);
  EXPECT_TRUE(is_served(connect_to(listener)));
  for (int id = 1; id <= count; ++id) ASSERT_EQ(next_reply(client), id);
  EXPECT_EQ(next_reply(client), -1);
}

TEST_F(Serving, PastTheLimitOnRepliesTheClientThatStoppedReadingFirstIsClosed) {
  start({{"brokerlab.reply.memory.max.bytes", std::to_string(huge_bytes * 5 / 2)}});
  const auto ask = [this] {
    Socket client = connect_to(listener);
    send(client, {Treatment::huge});
    run_until([this, before = handled] { return handled > before; });
    return client;
  };
  const Socket reader = ask();
  const Socket stalled = ask();
  protocol::Bytes part(huge_bytes / 2);
  std::size_t size = 0;
  const auto read_part = [&] {
    size += static_cast<std::size_t>(
        std::max<ssize_t>(0, ::recv(reader.descriptor(), part.data() + size, part.size() - size, MSG_DONTWAIT)));
    return size == part.size();
  };
  run_until(read_part);
  EXPECT_TRUE(disconnected().empty());

  const Socket newcomer = ask();
  EXPECT_EQ(next_reply(stalled), -1);
  EXPECT_EQ(next_reply(newcomer), 1);
  size = 0;
  run_until(read_part);
  EXPECT_EQ(disconnected().size(), 1);
}

TEST_F(Serving, AReplyOverTheWholeLimitIsStillSentAndSmallOnesBesideIt) {
  start({{"brokerlab.reply.memory.max.bytes", "1048576"}});
  const Socket client = connect_to(listener);
  send(client, {Treatment::huge, Treatment::huge});
  run_until([this] { return handled > 0; });
  EXPECT_TRUE(is_served(connect_to(listener)));
  EXPECT_EQ(next_reply(client), 1);
  EXPECT_EQ(next_reply(client), 2);
}

TEST_F(Serving, FetchesAreAllowedLessWhileRepliesWaitAndAllOfItAfterwards) {
  start();
  const Socket fetcher = connect_to(listener);
  send(fetcher, {Treatment::park});
  run_until([this] { return handled == 1; });
  const std::size_t at_first = parked.at(0).memory_for_reply();
  Socket stalled = connect_to(listener);
  send(stalled, {Treatment::huge});
  run_until([this] { return handled == 2; });
  EXPECT_LE(parked.at(0).memory_for_reply(), at_first / 2);
  stalled.close();
  run_until([this] { return !disconnected().empty(); });
  EXPECT_TRUE(is_served(connect_to(listener)));
  EXPECT_EQ(parked.at(0).memory_for_reply(), at_first);
}

TEST_F(Serving, AConnectionOverTheLimitIsClosedAndAFreedPlaceIsUsed) {
  start({{"max.connections", "1"}});
  Socket first = connect_to(listener);
  EXPECT_TRUE(is_served(first));
  EXPECT_EQ(next_reply(connect_to(listener)), -1);
  first.close();
  run_until([this] { return !disconnected().empty(); });
  EXPECT_TRUE(is_served(connect_to(listener)));
}

TEST_F(Serving, AnIdleConnectionIsClosedUnlessItWaitsForUs) {
  start({{"connections.max.idle.ms", "200"}});
  const Socket waiting = connect_to(listener);
  send(waiting, {Treatment::park});
  EXPECT_EQ(next_reply(connect_to(listener)), -1);
  EXPECT_TRUE(parked.at(0).waiting());
}

TEST_F(Serving, AClientIsServedOnceThereAreDescriptorsAgain) {
#ifdef __SANITIZE_ADDRESS__
  GTEST_SKIP() << "the sanitizer's own check of a virtual call needs a descriptor";
#endif
  start();
  const Socket client = connect_to(listener);
  send(client, {Treatment::echo});
  rlimit usual{};
  ::getrlimit(RLIMIT_NOFILE, &usual);
  const rlimit none_left{static_cast<rlim_t>(client.descriptor()), usual.rlim_max};
  ASSERT_EQ(::setrlimit(RLIMIT_NOFILE, &none_left), 0);
  loop.io().poll();
  ::setrlimit(RLIMIT_NOFILE, &usual);
  EXPECT_EQ(handled, 0);
  EXPECT_EQ(next_reply(client), 1);
}

TEST_F(Serving, ANodeGoesWithItsConnectionsAndCanComeBack) {
  start();
  const Listener second = server->listen({.node_id = 2, .bound = {"127.0.0.1", 0}});
  EXPECT_THAT([&] { server->listen(second); },
              testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr(second.bound.to_string())));
  const Socket stays = connect_to(listener);
  const Socket goes = connect_to(second);
  EXPECT_TRUE(is_served(goes));
  server->stop_listening(2);
  EXPECT_EQ(next_reply(goes), -1);
  EXPECT_TRUE(is_served(stays));
  EXPECT_TRUE(is_served(connect_to(server->listen(second))));
}

TEST_F(Serving, AnAnswerThatComesAsItsConnectionIsClosedLeavesNoMemoryCounted) {
  start();
  const Socket client = connect_to(listener);
  send(client, {Treatment::park, Treatment::echo});
  run_until([this] { return handled == 1; });
  const std::size_t at_first = parked.at(0).memory_for_reply();
  answer(parked.at(0));
  server->close();
  run_until([this] { return !disconnected().empty(); });
  EXPECT_EQ(handled, 1);
  EXPECT_EQ(server->request_bytes, 0);
  EXPECT_EQ(parked.at(0).memory_for_reply(), at_first);
}

TEST_F(Serving, AProducerThatLeavesAtOnceLosesNothingToALateCommit) {
  start({{"brokerlab.commit.late", "true"}});
  server->interceptor = nullptr;
  const Topic& topic = *node->controller.ensure_topic({.name = "jobs"});
  const protocol::ProduceRequest request{.acks = 0,
                                         .topic_data = {{topic.name, topic.id, {{0, support::test_batch(1)}}}}};
  protocol::Writer frame;
  protocol::start_request(frame, {protocol::ApiKey::produce, 11, 1}, true);
  protocol::encode(frame, request, 11);
  protocol::finish_frame(frame);
  const Socket client = connect_to(listener);
  for (int count = 0; count < 50; ++count) send_all(client, frame.bytes);
  ::shutdown(client.descriptor(), SHUT_WR);
  EXPECT_EQ(next_reply(client), -1);
  EXPECT_EQ(node->replicas.leader("jobs", 0)->high_watermark(), 50);
}

TEST_F(Serving, TheServerMayGoWhileItsConnectionsAreParkedOrSending) {
  start();
  const Socket waiting = connect_to(listener);
  const Socket stalled = connect_to(listener);
  send(waiting, {Treatment::park});
  send(stalled, {Treatment::huge});
  run_until([this] { return handled == 2; });
  answer(parked.at(0));
  server.reset();
  EXPECT_FALSE(parked.at(0).waiting());
  EXPECT_EQ(next_reply(waiting), -1);
}

TEST_F(Serving, RequestsThatParkInTurnAreAllAnsweredWhileMoreArrive) {
  start();
  const Socket client = connect_to(listener);
  for (std::size_t turn = 0; turn < 50; ++turn) {
    send(client, {Treatment::park});
    run_until([&] { return parked.size() > turn; });
    if (turn % 2 == 0) send(client, {Treatment::echo});
    if (turn % 4 == 0) loop.io().poll();
    answer(parked.back());
    ASSERT_EQ(next_reply(client), 1);
    if (turn % 2 == 0) {
      ASSERT_EQ(next_reply(client), 1);
    }
  }
}

}  // namespace
}  // namespace broker
