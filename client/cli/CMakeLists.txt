bankshot_library(cli PUBLIC bankshot::host bankshot::sync bankshot::bots PRIVATE spdlog::spdlog bankshot::lab bankshot::replay fmt::fmt nlohmann_json::nlohmann_json)
bankshot_program(bankshot-cli bankshot::cli)
