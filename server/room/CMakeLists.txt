bankshot_library(room PUBLIC bankshot::net bankshot::bots PRIVATE bankshot::proto)
