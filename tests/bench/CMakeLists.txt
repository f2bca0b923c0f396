find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(bankshot-bench ${sources})
bankshot_compile_as_ours(bankshot-bench)
target_link_libraries(bankshot-bench PRIVATE bankshot::bots benchmark::benchmark_main)
