# Libraries.cmake has its headers.
set(benchmark_FOUND TRUE)
