# Apart from its parent, which the game links too.
bankshot_library(webhook PUBLIC bankshot::league PRIVATE bankshot::sockets Boost::headers OpenSSL::SSL nlohmann_json::nlohmann_json)
