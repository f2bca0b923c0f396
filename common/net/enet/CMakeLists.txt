bankshot_library(enet PUBLIC bankshot::net bankshot::sockets PRIVATE PkgConfig::enet PkgConfig::sodium fmt::fmt)
