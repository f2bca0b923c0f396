bankshot_library(websocket PUBLIC bankshot::net PRIVATE bankshot::sockets Boost::headers fmt::fmt
  # As one unit, Beast would take more memory to compile than a small server has.
  APART /websocket_connection)
if(WIN32)
  target_link_libraries(bankshot_websocket PRIVATE mswsock)
endif()
