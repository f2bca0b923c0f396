# Libraries.cmake builds it from source.
set(GTest_FOUND TRUE)
