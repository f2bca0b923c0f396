bankshot_library(bots PUBLIC bankshot::game)
