bankshot_library(test_online PUBLIC bankshot::host bankshot::sync)
