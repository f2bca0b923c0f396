bankshot_library(test_league PUBLIC bankshot::league)
