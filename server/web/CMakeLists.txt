bankshot_library(web PUBLIC bankshot::websocket PRIVATE fmt::fmt)
add_subdirectory(pages)
