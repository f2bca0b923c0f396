bankshot_library(web PUBLIC bankshot::websocket PRIVATE fmt::fmt)
