# What both ends need to meet through routers that were not set up.
bankshot_library(nat PUBLIC bankshot::net PRIVATE bankshot::webrtc CURL::libcurl nlohmann_json::nlohmann_json fmt::fmt)
