bankshot_tests(screens bankshot::desktop bankshot::proto SDL2::SDL2)
target_compile_definitions(screens_tests PRIVATE BANKSHOT_REPLAY_FIXTURES="${PROJECT_SOURCE_DIR}/tests/common/replay")

# Two folders that give one name two meanings would link without a word, so all headers meet in one file.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/client/*.hpp ${PROJECT_SOURCE_DIR}/common/*.hpp ${PROJECT_SOURCE_DIR}/server/*.hpp)
list(FILTER headers EXCLUDE REGEX "/(sfml_canvas|browser/[a-z_]+)\\.hpp$")
list(TRANSFORM headers REPLACE "(.+)" "#include \"\\1\"\n")
list(JOIN headers "" includes)
file(CONFIGURE OUTPUT all_headers.cpp CONTENT "${includes}")
target_sources(screens_tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/all_headers.cpp)
if(NOT MSVC)
  # GCC takes an enumerator for a shadow of any type of the same name.
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/all_headers.cpp PROPERTIES COMPILE_OPTIONS -Wno-shadow)
endif()

if(UNIX AND NOT APPLE)
  add_subdirectory(x11)
endif()
