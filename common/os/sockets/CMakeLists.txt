bankshot_library(sockets PUBLIC bankshot::os)
