# Apart from its parent, which the game links too.
bankshot_library(webhook PUBLIC bankshot::league bankshot::nat PRIVATE CURL::libcurl nlohmann_json::nlohmann_json)
target_compile_definitions(bankshot_webhook PRIVATE BANKSHOT_VERSION="${PROJECT_VERSION}")
