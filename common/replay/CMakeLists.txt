bankshot_library(replay PUBLIC bankshot::wire bankshot::os PRIVATE bankshot::proto PkgConfig::zstd fmt::fmt)
