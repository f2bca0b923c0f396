# The targets serve libFuzzer, and a test program that any compiler can build.
add_library(bankshot_fuzz_targets STATIC before_joining.cpp browser.cpp league_pages.cpp replay.cpp saved_room.cpp to_client.cpp to_server.cpp)
bankshot_compile_as_ours(bankshot_fuzz_targets)
target_link_libraries(bankshot_fuzz_targets PUBLIC bankshot::room bankshot::sync bankshot::replay
  PRIVATE bankshot::pages bankshot::test_league bankshot::test_browser_links PkgConfig::zstd)

if(BANKSHOT_FUZZ)
  bankshot_program(bankshot-fuzz bankshot_fuzz_targets -fsanitize=fuzzer)
else()
  add_subdirectory(regression)
endif()
