include(Effort)

function(bankshot_add_folders)
  foreach(folder IN LISTS ARGN)
    add_subdirectory(${folder})
  endforeach()
endfunction()

# Effort.cmake says what the effort can be.
function(bankshot_compile_as_ours target effort)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
  target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:${BANKSHOT_WARNINGS}>")
  bankshot_effort(${target} ${effort})
  get_target_property(type ${target} TYPE)
  if(WIN32 AND type STREQUAL EXECUTABLE)
    target_sources(${target} PRIVATE ${PROJECT_SOURCE_DIR}/cmake/windows/program.rc)
  endif()
endfunction()

# A file named os_SYSTEM.cpp is for that system alone. Linux and macOS share os_posix.cpp.
if(WIN32)
  set(BANKSHOT_OTHER_SYSTEMS "posix|linux|macos")
elseif(EMSCRIPTEN)
  set(BANKSHOT_OTHER_SYSTEMS "linux|macos|windows")
elseif(APPLE)
  set(BANKSHOT_OTHER_SYSTEMS "linux|windows")
else()
  set(BANKSHOT_OTHER_SYSTEMS "macos|windows")
endif()

# Writes the source NAME, which includes these files. CMake's own unity files hold absolute paths, which would stop
# two checkouts from sharing a cache.
function(bankshot_write_unit name)
  list(TRANSFORM ARGN REPLACE "(.+)" "#include \"\\1\"  // NOLINT(bugprone-suspicious-include)\n")
  list(JOIN ARGN "" includes)
  file(CONFIGURE OUTPUT ${name} CONTENT "${includes}")
endfunction()

# Reading headers and instantiating their templates is most of what the compiler and clang-tidy do, so a target's
# sources are compiled as one unit. Each regular expression in the list `apart` takes the paths that match it into
# a further unit. System headers define macros with everyday names, so each os_*.cpp is a unit of its own.
function(bankshot_units result apart)
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
  string(REPLACE "/" "_" prefix ${folder})
  set(units ${ARGN})
  list(FILTER units INCLUDE REGEX "/os_[a-z]+\\.cpp$")
  set(left "")
  foreach(source IN LISTS ARGN)
    if(NOT source IN_LIST units)
      file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${source})
      list(APPEND left ${path})
    endif()
  endforeach()
  foreach(pattern IN LISTS apart ITEMS .)
    set(paths ${left})
    list(FILTER paths INCLUDE REGEX ${pattern})
    list(FILTER left EXCLUDE REGEX ${pattern})
    if(paths)
      string(REGEX MATCH "[a-z][a-z_]*" first_word ${pattern})
      string(JOIN _ unit ${prefix} ${first_word} unit.cpp)
      bankshot_write_unit(${unit} ${paths})
      list(APPEND units ${CMAKE_CURRENT_BINARY_DIR}/${unit})
    endif()
  endforeach()
  set(${result} ${units} PARENT_SCOPE)
endfunction()

# The library bankshot::NAME, from every source below this folder but main.cpp and other systems' files.
# A folder beneath that has a CMakeLists.txt is a library of its own.
# PUBLIC and PRIVATE name what it links, and APART gives the patterns for bankshot_units().
function(bankshot_library name)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "" "PUBLIC;PRIVATE;APART")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/(main|os_(${BANKSHOT_OTHER_SYSTEMS}))\\.cpp$")
  file(GLOB nested_lists */CMakeLists.txt)
  foreach(nested IN LISTS nested_lists)
    get_filename_component(folder ${nested} DIRECTORY)
    file(GLOB_RECURSE theirs ${folder}/*.cpp)
    list(REMOVE_ITEM sources ${theirs})
  endforeach()
  bankshot_units(units "${given_APART}" ${sources})
  add_library(bankshot_${name} STATIC ${units})
  add_library(bankshot::${name} ALIAS bankshot_${name})
  if(name IN_LIST BANKSHOT_HOT)
    bankshot_compile_as_ours(bankshot_${name} hot)
  else()
    bankshot_compile_as_ours(bankshot_${name} cold)
  endif()
  target_link_libraries(bankshot_${name} PUBLIC ${given_PUBLIC} PRIVATE ${given_PRIVATE})
endfunction()

# The program NAME, from this folder's main.cpp and the libraries given.
function(bankshot_program name)
  add_executable(${name} main.cpp)
  bankshot_compile_as_ours(${name} cold)
  target_compile_definitions(${name} PRIVATE BANKSHOT_VERSION="${PROJECT_VERSION}")
  target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()

# The test program NAME_tests, from every source in this folder and the libraries given.
# Suites named Long* play whole matches: they are labelled `long` and run in the release build only.
function(bankshot_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  bankshot_units(units "" ${sources})
  add_executable(${name}_tests ${units})
  bankshot_compile_as_ours(${name}_tests test)
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  target_link_libraries(${name}_tests PRIVATE ${ARGN} GTest::gmock GTest::gtest_main)
  gtest_discover_tests(${name}_tests TEST_FILTER "-Long*" DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
  gtest_discover_tests(${name}_tests TEST_FILTER "Long*" DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
    PROPERTIES LABELS long COST 50)
endfunction()
