bankshot_library(sync PUBLIC bankshot::net $<TARGET_NAME_IF_EXISTS:bankshot::enet>)
