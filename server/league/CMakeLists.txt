bankshot_library(league PUBLIC bankshot::host PRIVATE SQLite::SQLite3 nlohmann_json::nlohmann_json)
add_subdirectory(webhook)
