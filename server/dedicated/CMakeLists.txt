# What only the server program needs, so that the game links none of it.
bankshot_library(dedicated
  PUBLIC bankshot::runtime bankshot::flags
  PRIVATE bankshot::webhook tomlplusplus::tomlplusplus nlohmann_json::nlohmann_json PkgConfig::prometheus spdlog::spdlog
  # As one unit, it would take more memory to compile than a small server has.
  APART "/(options|configuration|given_values|[a-z]+_command)\\.cpp")
bankshot_program(bankshot-server bankshot::dedicated)
