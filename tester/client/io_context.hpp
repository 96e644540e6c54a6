// The event loop, as Boost.Asio knows it. Asio is slow to compile, so only this folder's .cpp files include this.
#pragma once

#include <boost/asio/io_context.hpp>

namespace tester {

// The calling thread's. A socket stays on the thread that opened it, which in the tester is the main one.
boost::asio::io_context& event_loop();

}  // namespace tester
