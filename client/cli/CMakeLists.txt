bankshot_library(cli PUBLIC bankshot::host PRIVATE bankshot::lab fmt::fmt nlohmann_json::nlohmann_json)
bankshot_program(bankshot-cli bankshot::cli)
