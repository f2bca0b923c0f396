bankshot_library(enet PUBLIC bankshot::net bankshot::sockets PRIVATE bankshot::nat PkgConfig::enet PkgConfig::sodium fmt::fmt)
