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

# Reading headers is most of what the compiler and clang-tidy do, so the sources of one folder are compiled as
# one unit. CMake's own unity files hold absolute paths, which would stop two checkouts from sharing a cache.
# System headers define macros with everyday names, so os_*.cpp files stay apart.
function(bankshot_units result)
  set(units "")
  set(folders "")
  foreach(source IN LISTS ARGN)
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${source})
    if(path MATCHES "/os_[a-z]+\\.cpp$" OR (BANKSHOT_COMPILE_APART AND path MATCHES "${BANKSHOT_COMPILE_APART}"))
      list(APPEND units ${source})
    else()
      get_filename_component(folder ${path} DIRECTORY)
      list(APPEND folders ${folder})
      string(APPEND includes_${folder} "#include \"${path}\"  // NOLINT(bugprone-suspicious-include)\n")
    endif()
  endforeach()
  list(REMOVE_DUPLICATES folders)
  foreach(folder IN LISTS folders)
    string(REPLACE "/" "_" unit ${folder})
    file(CONFIGURE OUTPUT ${unit}_unit.cpp CONTENT "${includes_${folder}}")
    list(APPEND units ${CMAKE_CURRENT_BINARY_DIR}/${unit}_unit.cpp)
  endforeach()
  set(${result} ${units} PARENT_SCOPE)
endfunction()

# The library bankshot::NAME, from every source below this folder but main.cpp and other systems' files.
# The other arguments go to target_link_libraries.
function(bankshot_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/(main|os_(${BANKSHOT_OTHER_SYSTEMS}))\\.cpp$")
  bankshot_units(units ${sources})
  add_library(bankshot_${name} STATIC ${units})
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
  bankshot_units(units ${sources})
  add_executable(${name}_tests ${units})
  bankshot_compile_as_ours(${name}_tests)
  # Optimising GoogleTest's macros takes far longer than running them.
  target_compile_options(${name}_tests PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  target_link_libraries(${name}_tests PRIVATE ${ARGN} GTest::gmock GTest::gtest_main)
  gtest_discover_tests(${name}_tests TEST_FILTER "-Long*" DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
  gtest_discover_tests(${name}_tests TEST_FILTER "Long*" DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES PROPERTIES LABELS long)
endfunction()
