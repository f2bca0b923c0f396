# The targets serve libFuzzer, and a test program that any compiler can build.
bankshot_library(fuzz_targets PUBLIC bankshot::room bankshot::sync bankshot::replay
  PRIVATE bankshot::runtime bankshot::test_league bankshot::test_browser_links PkgConfig::zstd
  APART /browser)
add_subdirectory(regression)

if(BANKSHOT_FUZZ)
  bankshot_program(bankshot-fuzz bankshot::fuzz_targets -fsanitize=fuzzer)
endif()
