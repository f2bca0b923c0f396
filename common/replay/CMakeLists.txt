bankshot_library(replay PUBLIC bankshot::wire PRIVATE bankshot::proto PkgConfig::zstd fmt::fmt Threads::Threads)
