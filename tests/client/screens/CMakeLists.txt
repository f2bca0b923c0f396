bankshot_tests(screens bankshot::screens SDL2::SDL2)
set_source_files_properties(broadcast_test.cpp PROPERTIES
  COMPILE_DEFINITIONS BANKSHOT_REPLAY_FIXTURES="${PROJECT_SOURCE_DIR}/tests/common/replay")

if(UNIX AND NOT APPLE)
  add_subdirectory(x11)
endif()
