bankshot_library(host PUBLIC bankshot::room bankshot::replay fmt::fmt PRIVATE bankshot::proto)
