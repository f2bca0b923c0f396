bankshot_library(physics)

# A fused multiply-add rounds differently, so client and server would drift apart on another processor.
# Public, because inline code is compiled by its users.
if(NOT MSVC)
  target_compile_options(bankshot_physics PUBLIC "$<$<COMPILE_LANGUAGE:CXX>:-ffp-contract=off;-fno-math-errno>")
endif()
