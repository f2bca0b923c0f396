bankshot_library(net PUBLIC bankshot::wire bankshot::os PRIVATE PkgConfig::sodium fmt::fmt)
if(NOT EMSCRIPTEN)
  bankshot_add_folders(enet nat webrtc websocket)
endif()
