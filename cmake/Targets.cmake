function(bankshot_add_folders)
  foreach(folder IN LISTS ARGN)
    add_subdirectory(${folder})
  endforeach()
endfunction()

function(bankshot_compile_as_ours target)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
  target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:${BANKSHOT_WARNINGS}>")
  get_target_property(type ${target} TYPE)
  if(WIN32 AND type STREQUAL EXECUTABLE)
    target_sources(${target} PRIVATE ${PROJECT_SOURCE_DIR}/cmake/windows/program.rc)
  endif()
endfunction()

# A file named os_SYSTEM.cpp is for that system alone. Linux and macOS share os_posix.cpp.
if(WIN32)
  set(BANKSHOT_OTHER_SYSTEMS "posix|linux|macos")
elseif(APPLE)
  set(BANKSHOT_OTHER_SYSTEMS "linux|windows")
else()
  set(BANKSHOT_OTHER_SYSTEMS "macos|windows")
endif()

# The library bankshot::NAME, from every source below this folder but main.cpp and other systems' files.
# The other arguments go to target_link_libraries.
function(bankshot_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/(main|os_(${BANKSHOT_OTHER_SYSTEMS}))\\.cpp$")
  add_library(bankshot_${name} STATIC ${sources})
  add_library(bankshot::${name} ALIAS bankshot_${name})
  bankshot_compile_as_ours(bankshot_${name})
  target_link_libraries(bankshot_${name} ${ARGN})
endfunction()

# The program NAME, from this folder's main.cpp and the libraries given.
function(bankshot_program name)
  add_executable(${name} main.cpp)
  bankshot_compile_as_ours(${name})
  target_compile_definitions(${name} PRIVATE BANKSHOT_VERSION="${PROJECT_VERSION}")
  target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()

# The test program NAME_tests, from every source in this folder and the libraries given.
# Suites named Long* play whole matches: they are labelled `long` and run in the release build only.
function(bankshot_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_tests ${sources})
  bankshot_compile_as_ours(${name}_tests)
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  target_link_libraries(${name}_tests PRIVATE ${ARGN} GTest::gmock GTest::gtest_main)
  gtest_discover_tests(${name}_tests TEST_FILTER "-Long*" DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
  gtest_discover_tests(${name}_tests TEST_FILTER "Long*" DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES PROPERTIES LABELS long)
endfunction()
