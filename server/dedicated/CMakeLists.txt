# What only the server program needs, so that the game links none of it.
bankshot_library(dedicated
  PUBLIC bankshot::runtime bankshot::flags
  PRIVATE bankshot::webhook tomlplusplus::tomlplusplus nlohmann_json::nlohmann_json PkgConfig::prometheus spdlog::spdlog)
bankshot_program(bankshot-server bankshot::dedicated)
