bankshot_library(physics)
