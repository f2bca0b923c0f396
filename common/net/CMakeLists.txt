bankshot_library(net PUBLIC bankshot::wire PRIVATE PkgConfig::enet PkgConfig::sodium fmt::fmt Threads::Threads)
if(WIN32)
  target_link_libraries(bankshot_net PRIVATE ws2_32 iphlpapi advapi32)
endif()
