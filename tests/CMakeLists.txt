find_package(GTest REQUIRED)
include(GoogleTest)

bankshot_add_folders(
  support online league_support browser_links determinism
  common/physics common/game common/bots common/lab common/wire common/net common/replay
  server/room server/host server/league server/web server/dedicated
  client/sync
  compat e2e browser fuzz bench)
if(WIN32)
  add_subdirectory(windows)
else()
  add_test(NAME Layout.IncludesPointDownAndNeverInACircle COMMAND ${PROJECT_SOURCE_DIR}/scripts/check-layout)
endif()
if(BANKSHOT_CLIENT)
  bankshot_add_folders(client/platform client/view client/screens)
endif()
