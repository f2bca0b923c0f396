bankshot_library(league PUBLIC bankshot::host PRIVATE SQLite::SQLite3 nlohmann_json::nlohmann_json
  # As one unit, it would take more memory to compile than a small server has.
  APART "/(league[a-z_]*|live_rooms|room_[a-z]+|cup_line_up|kept_rooms)\\.cpp")
add_subdirectory(webhook)
