bankshot_library(websocket PUBLIC bankshot::net PRIVATE bankshot::sockets Boost::headers fmt::fmt)
if(WIN32)
  target_link_libraries(bankshot_websocket PRIVATE mswsock)
endif()
