# The browser build's libraries, under the names that they have in the native build. scripts/build-browser
# fetches the system's source packages, and none of them needs its own configure step.
enable_language(C)
set(sources ${PROJECT_SOURCE_DIR}/build/browser-sources)

function(bankshot_foreign_library name alias headers)
  add_library(${name} STATIC ${ARGN})
  add_library(${alias} ALIAS ${name})
  target_include_directories(${name} SYSTEM PUBLIC ${headers})
  target_compile_options(${name} PRIVATE -w -Oz)
endfunction()

# Starting Emscripten takes longer than compiling most of their files, so their sources are joined where they allow it.
set(protobuf_SOURCE_DIR ${sources}/protobuf)
file(STRINGS ${protobuf_SOURCE_DIR}/cmake/libprotobuf-lite.cmake files REGEX "\\.cc$")
list(TRANSFORM files REPLACE ".*}/src/" "")
set(includes "")
foreach(file IN LISTS files)
  list(APPEND includes ${file})
  # Some leave macros defined that the next would define again.
  file(STRINGS ${protobuf_SOURCE_DIR}/src/${file} ports REGEX "^#include .*/port_(un)?def\\.inc")
  if(ports AND NOT ports MATCHES port_undef)
    list(APPEND includes google/protobuf/port_undef.inc)
  endif()
endforeach()
bankshot_write_unit(protobuf.cc ${includes})
bankshot_foreign_library(protobuf protobuf::libprotobuf-lite ${protobuf_SOURCE_DIR}/src ${PROJECT_BINARY_DIR}/protobuf.cc)
set_target_properties(protobuf PROPERTIES CXX_STANDARD 17)
# This finds no library here, but defines protobuf_generate().
find_package(Protobuf MODULE QUIET)
add_executable(protobuf::protoc IMPORTED)
set_target_properties(protobuf::protoc PROPERTIES IMPORTED_LOCATION ${Protobuf_PROTOC_EXECUTABLE})

set(sodium ${sources}/libsodium/src/libsodium)
file(GLOB_RECURSE files ${sodium}/*.c)
list(FILTER files EXCLUDE REGEX "/version\\.c$|scrypt|aesni|avx|sse|sandy2x|xmm6|/randombytes/.*/")
list(FILTER files EXCLUDE REGEX "/crypto_(auth|box|kdf|secretbox|secretstream)/|xchacha|xsalsa|salsa20[0-9]|ristretto|sha256")
bankshot_foreign_library(sodium PkgConfig::sodium "${sodium}/include;${PROJECT_BINARY_DIR}/include/sodium" ${files})
configure_file(${sodium}/include/sodium/version.h.in include/sodium/sodium/version.h)
target_include_directories(sodium SYSTEM PUBLIC ${sodium}/include/sodium)
target_compile_definitions(sodium PRIVATE CONFIGURED=1 NATIVE_LITTLE_ENDIAN)

set(zstd ${sources}/libzstd/lib)
file(GLOB files RELATIVE ${zstd} ${zstd}/common/*.c ${zstd}/compress/*.c)
bankshot_write_unit(zstd_compress.c ${files})
file(GLOB files RELATIVE ${zstd} ${zstd}/decompress/*.c)
bankshot_write_unit(zstd_decompress.c ${files})
bankshot_foreign_library(zstd PkgConfig::zstd ${zstd} ${PROJECT_BINARY_DIR}/zstd_compress.c ${PROJECT_BINARY_DIR}/zstd_decompress.c)

bankshot_foreign_library(utf8proc PkgConfig::utf8proc ${sources}/utf8proc ${sources}/utf8proc/utf8proc.c)
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)

file(GLOB files ${sources}/qrencode/*.c)
list(FILTER files EXCLUDE REGEX "/qrenc\\.c$")
bankshot_foreign_library(qrencode PkgConfig::qrencode ${sources}/qrencode ${files})
# Its version is only for functions that the game does not call.
target_compile_definitions(qrencode PRIVATE STATIC_IN_RELEASE=static HAVE_STRDUP MAJOR_VERSION=0 MINOR_VERSION=0
  MICRO_VERSION=0 VERSION="")

# The system's copy of a library that works from headers alone. It is linked into a folder of ours, because
# the rest of /usr/include is for another machine.
function(bankshot_header_library alias folder)
  find_path(BANKSHOT_HEADERS_${folder} ${folder} PATHS /usr/include NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${BANKSHOT_HEADERS_${folder}}/${folder} ${PROJECT_BINARY_DIR}/include/${folder} SYMBOLIC)
  add_library(${alias} INTERFACE IMPORTED)
  target_include_directories(${alias} INTERFACE ${PROJECT_BINARY_DIR}/include)
  target_compile_definitions(${alias} INTERFACE ${ARGN})
endfunction()
bankshot_header_library(fmt::fmt fmt FMT_HEADER_ONLY)
bankshot_header_library(tomlplusplus::tomlplusplus toml++)
