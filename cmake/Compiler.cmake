set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE)
  # With paths taken from the top folder and the locale left out, checkouts share what they have compiled.
  # The other settings let it cache precompiled headers, and spare it a run of the preprocessor.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
      CCACHE_SLOPPINESS=locale,pch_defines,time_macros CCACHE_DEPEND=1 ${CCACHE})
endif()

# There are some forty programs to link, and mold takes a fraction of the time.
find_program(MOLD mold)
if(MOLD AND CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CMAKE_CROSSCOMPILING)
  include(CheckLinkerFlag)
  check_linker_flag(CXX -fuse-ld=mold BANKSHOT_LINKS_WITH_MOLD)
  add_link_options($<$<BOOL:${BANKSHOT_LINKS_WITH_MOLD}>:-fuse-ld=mold>)
endif()

if(WIN32)
  enable_language(RC)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00 _CRT_SECURE_NO_WARNINGS)
endif()
if(MINGW)
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
endif()

if(EMSCRIPTEN)
  set(CMAKE_C_COMPILER_LAUNCHER ${CMAKE_CXX_COMPILER_LAUNCHER})
  add_compile_options(
    "$<$<COMPILE_LANGUAGE:CXX>:-fwasm-exceptions;-include${CMAKE_CURRENT_LIST_DIR}/browser/ranges_algorithms.hpp>")
  add_link_options(-fwasm-exceptions)
endif()

if(MSVC)
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:/utf-8;/bigobj;/Zc:__cplusplus>")
  # We bring our own manifest, and want as much stack as the other systems give.
  add_link_options(/MANIFEST:NO /STACK:8388608)
  set(BANKSHOT_WARNINGS /W4 $<$<BOOL:${BANKSHOT_WERROR}>:/WX>)
else()
  # A fused multiply-add rounds differently, so client and server would drift apart on another processor.
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-ffp-contract=off;-fno-math-errno>")
  # Some libraries ask for this, and units can share a precompiled header only if all have it.
  if(UNIX AND NOT EMSCRIPTEN)
    add_compile_options(-pthread)
  endif()
  # Designated initialisers leave out the fields that keep their defaults.
  set(BANKSHOT_WARNINGS -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast
      -Wno-missing-field-initializers $<$<BOOL:${BANKSHOT_WERROR}>:-Werror>)
  # GCC takes the copy of an empty std::optional for a read of its value.
  list(APPEND BANKSHOT_WARNINGS $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
  # GCC takes a source that its target's unit includes for a header.
  list(APPEND BANKSHOT_WARNINGS $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()

if(BANKSHOT_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

if(BANKSHOT_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS BANKSHOT_SANITIZE)
  add_link_options(${sanitizers})
endif()
