# What only the server program needs, so that the game links none of it.
bankshot_library(dedicated
  PUBLIC bankshot::host
  PRIVATE tomlplusplus::tomlplusplus nlohmann_json::nlohmann_json PkgConfig::prometheus fmt::fmt Threads::Threads)
bankshot_program(bankshot-server bankshot::dedicated)
