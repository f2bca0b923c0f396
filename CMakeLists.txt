cmake_minimum_required(VERSION 3.22)
project(Bankshot VERSION 0.3.0 LANGUAGES CXX)

option(BANKSHOT_CLIENT "Build the windowed game; off needs no graphics library" ON)
option(BANKSHOT_SIMULATION_ONLY "Build only the physics, the rules and their golden hash; needs no library" OFF)
option(BANKSHOT_TESTS "Build the tests and benchmarks" ON)
option(BANKSHOT_WERROR "Treat compiler warnings as errors" OFF)
option(BANKSHOT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(BANKSHOT_FUZZ "Instrument for libFuzzer and build bankshot-fuzz; needs clang" OFF)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(Compiler)
include(Targets)

if(BANKSHOT_SIMULATION_ONLY)
  enable_testing()
  bankshot_add_folders(common/physics common/game tests/determinism)
  return()
endif()
if(EMSCRIPTEN)
  include(BrowserLibraries)
else()
  include(Libraries)
endif()

# These compile for every platform. scripts/check-layout says which folder may include which.
bankshot_add_folders(
  common/os common/physics common/game common/bots common/lab proto common/wire common/net common/replay
  server/room server/host client/sync)
if(BANKSHOT_CLIENT)
  bankshot_add_folders(client/platform client/controls client/play client/view client/ui client/screens client/app)
endif()
if(EMSCRIPTEN)
  bankshot_add_folders(client/platform/browser client/app/browser)
  return()
endif()

bankshot_add_folders(common/cli common/replay/json server/league server/web server/runtime server/dedicated client/cli)
if(BANKSHOT_CLIENT)
  bankshot_add_folders(client/platform/sfml client/app/desktop)
endif()

# The programs look for the browser client here, and it may be built after them.
if(NOT WIN32)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/build/browser/web ${PROJECT_BINARY_DIR}/web SYMBOLIC)
endif()
include(Packages)

if(BANKSHOT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
