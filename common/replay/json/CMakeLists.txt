# Apart from its parent, which the browser builds too.
bankshot_library(replay_json PUBLIC bankshot::replay nlohmann_json::nlohmann_json)
