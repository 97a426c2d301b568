heraldo_library(net Boost::headers Boost::url Threads::Threads)
