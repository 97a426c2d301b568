heraldo_library(net Boost::headers boost_url Threads::Threads)
