bankshot_library(cli PUBLIC bankshot::flags bankshot::sync bankshot::bots PRIVATE bankshot::lab bankshot::replay_json fmt::fmt nlohmann_json::nlohmann_json)
bankshot_program(bankshot-cli bankshot::cli)
