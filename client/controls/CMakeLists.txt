bankshot_library(controls PUBLIC bankshot::platform bankshot::game PRIVATE PkgConfig::utf8proc)
