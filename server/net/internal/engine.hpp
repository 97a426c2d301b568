#pragma once

#include <atomic>
#include <map>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>

#include "net/loop.hpp"

namespace heraldo::net {

namespace asio = boost::asio;
using ErrorCode = boost::system::error_code;
using TcpSocket = asio::basic_stream_socket<asio::ip::tcp, asio::io_context::executor_type>;

// It lasts for as long as it has tasks.
struct WorkQueue {
  asio::thread_pool thread{1};
  int tasks = 0;
};

struct Loop::Engine {
  asio::io_context context{1};
  asio::steady_timer alarm{context};
  asio::signal_set signals{context};
  // A task runs only if this is still what it was when the task was given.
  std::atomic<int> times_forgotten = 0;
  std::map<std::string, WorkQueue> queues;
};

}  // namespace heraldo::net
