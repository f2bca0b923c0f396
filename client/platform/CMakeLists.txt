bankshot_library(platform PUBLIC bankshot::physics PRIVATE PkgConfig::utf8proc)
