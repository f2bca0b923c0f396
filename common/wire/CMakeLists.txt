bankshot_library(wire PUBLIC bankshot::game PRIVATE bankshot::proto PkgConfig::utf8proc fmt::fmt)
