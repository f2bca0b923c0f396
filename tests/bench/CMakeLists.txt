find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
bankshot_units(units ${sources})
add_executable(bankshot-bench ${units})
bankshot_compile_as_ours(bankshot-bench)
target_link_libraries(bankshot-bench PRIVATE bankshot::bots bankshot::replay benchmark::benchmark_main)

if(BANKSHOT_CLIENT)
  add_executable(bankshot-frame-bench frame/frame_bench.cpp)
  bankshot_compile_as_ours(bankshot-frame-bench)
  target_link_libraries(bankshot-frame-bench PRIVATE bankshot::view bankshot::sfml bankshot::bots benchmark::benchmark_main)
endif()

add_executable(udp-floor floor/udp_floor.cpp)
bankshot_compile_as_ours(udp-floor)
set_target_properties(udp-floor PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(udp-floor PRIVATE bankshot::enet)

add_subdirectory(flood)
add_subdirectory(browser_bots)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_subdirectory(lossy_link)
endif()
