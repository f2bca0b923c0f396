bankshot_library(game PUBLIC bankshot::physics)
