bankshot_library(sync PUBLIC bankshot::net)
