bankshot_library(test_support PUBLIC bankshot::bots)
