bankshot_library(replay PUBLIC bankshot::wire PRIVATE bankshot::proto PkgConfig::zstd fmt::fmt spdlog::spdlog Threads::Threads)
