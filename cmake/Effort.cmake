# How hard the compiler works on each target, and the precompiled header that goes with that.
#
# Optimising is about half of a release build, and most code runs too seldom to repay it. So a target is:
#   hot     the simulation, the tick, the netcode and drawing;
#   cold    all else in the product, such as menus, pages and command lines;
#   test    GoogleTest's macros, which take far longer to optimise than to run.
if(EMSCRIPTEN)
  # The client is built for size, but for what runs in every frame. With -Os, Emscripten turns inlining off, and a
  # later -O2 does not turn it on again.
  set(BANKSHOT_HOT physics game view browser)
  set(BANKSHOT_FLAGS_hot -O2 -finline-functions)
elseif(BANKSHOT_SANITIZE)
  # Most tests play or draw a match. Without inlining, small accessors would take most of their time.
  set(BANKSHOT_HOT physics game bots wire replay sync platform view)
  set(BANKSHOT_FLAGS_hot -O1)
else()
  set(BANKSHOT_HOT physics game bots lab wire net enet webrtc replay room host sync platform sfml view)
  set(BANKSHOT_FLAGS_cold $<$<CONFIG:Release>:-O1>)
endif()
set(BANKSHOT_FLAGS_test -O0)

# None of our own headers is here, so an edit never makes a precompiled header stale.
set(BANKSHOT_HEADERS algorithm array bitset chrono cmath deque filesystem functional map memory mutex optional set
    span sstream string thread unordered_map variant vector fmt/format.h)

function(bankshot_effort target effort)
  if(MSVC)
    return()
  endif()
  target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:${BANKSHOT_FLAGS_${effort}}>")
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
  # The fuzzer needs no counters in what it never runs, and traces comparisons only to get past a decoder's checks.
  set(not_fuzzed "^(client/|common/cli|server/dedicated|server/league/webhook|tests/bench)")
  if(BANKSHOT_FUZZ AND NOT folder STREQUAL client/sync AND (effort STREQUAL test OR folder MATCHES ${not_fuzzed}))
    target_compile_options(${target} PRIVATE
      -fno-sanitize-coverage=inline-8bit-counters,pc-table,indirect-calls,stack-depth,trace-cmp)
  elseif(BANKSHOT_FUZZ AND folder MATCHES "^common/(physics|game|bots)")
    target_compile_options(${target} PRIVATE -fno-sanitize-coverage=trace-cmp)
  endif()
  # GCC lets its heap double before it collects garbage, which a small server cannot afford.
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND folder MATCHES "^(common|server)/")
    target_compile_options(${target} PRIVATE
      "$<$<COMPILE_LANGUAGE:CXX>:--param=ggc-min-heapsize=262144;--param=ggc-min-expand=15>")
  endif()
  # Clang's precompiled headers hold absolute paths, so the server's image could not reuse a checkout's browser client.
  if(EMSCRIPTEN OR BANKSHOT_SIMULATION_ONLY OR CMAKE_DISABLE_PRECOMPILE_HEADERS)
    return()
  endif()

  # A precompiled header serves only units that have its flags and definitions.
  set(libraries fmt::fmt)
  set(headers ${BANKSHOT_HEADERS})
  if(effort STREQUAL test)
    list(APPEND libraries GTest::gmock)
    list(APPEND headers gmock/gmock.h)
  endif()
  set(shared precompiled_${effort})
  if(NOT TARGET ${shared})
    file(CONFIGURE OUTPUT ${shared}.cpp CONTENT "")
    add_library(${shared} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${shared}.cpp)
    list(TRANSFORM headers REPLACE "(.+)" "<\\1>")
    target_precompile_headers(${shared} PRIVATE ${headers})
    target_link_libraries(${shared} PRIVATE ${libraries})
    target_compile_options(${shared} PRIVATE ${BANKSHOT_WARNINGS} ${BANKSHOT_FLAGS_${effort}}
      "$<$<CXX_COMPILER_ID:Clang,AppleClang>:SHELL:-Xclang -fno-pch-timestamp>")
  endif()
  target_link_libraries(${target} PRIVATE ${libraries})
  target_precompile_headers(${target} REUSE_FROM ${shared})
endfunction()
