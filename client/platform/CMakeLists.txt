bankshot_library(platform PUBLIC bankshot::physics)
