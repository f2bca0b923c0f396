bankshot_library(host
  PUBLIC bankshot::room bankshot::replay CLI11::CLI11 spdlog::spdlog
  PRIVATE nlohmann_json::nlohmann_json PkgConfig::miniupnpc fmt::fmt Threads::Threads)
