bankshot_library(lab PUBLIC bankshot::game)
