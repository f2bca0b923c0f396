bankshot_library(net PUBLIC bankshot::wire PRIVATE PkgConfig::enet PkgConfig::sodium fmt::fmt Threads::Threads)
