# Stands in for cmake/Libraries.cmake in scripts/check-windows. Debian has no Windows builds of our libraries,
# so each is its headers alone, and only programs that call none of them can be linked.
find_package(Threads REQUIRED)

# Links to each library, because /usr/include itself would bring in Linux's C library.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers}/SDL2)
foreach(name benchmark boost CLI enet fmt fontconfig google miniupnpc nlohmann prometheus SFML sodium sodium.h spdlog toml++
    qrencode.h sqlite3.h usrsctp.h utf8proc.h zstd.h zstd_errors.h)
  file(CREATE_LINK /usr/include/${name} ${headers}/${name} SYMBOLIC)
endforeach()
# Debian keeps libcurl's headers, and two of OpenSSL's, apart.
file(GLOB openssl_headers /usr/include/openssl/*.h /usr/include/*-linux-gnu/openssl/*.h)
file(COPY ${openssl_headers} DESTINATION ${headers}/openssl)
file(GLOB curl_headers /usr/include/*-linux-gnu/curl)
file(COPY ${curl_headers} DESTINATION ${headers})
# Debian's SDL_config.h asks for this file, which would describe Linux.
file(CONFIGURE OUTPUT ${headers}/SDL2/_real_SDL_config.h CONTENT "#include <stdarg.h>\n#include <stdint.h>\n#include <string.h>\n")

foreach(library PkgConfig::enet PkgConfig::sodium PkgConfig::utf8proc PkgConfig::zstd PkgConfig::miniupnpc
    PkgConfig::prometheus tomlplusplus::tomlplusplus fmt::fmt spdlog::spdlog CLI11::CLI11 nlohmann_json::nlohmann_json
    Boost::headers CURL::libcurl OpenSSL::SSL PkgConfig::usrsctp protobuf::libprotobuf-lite sfml-graphics sfml-audio SDL2::SDL2
    PkgConfig::pango PkgConfig::qrencode SQLite::SQLite3 benchmark::benchmark_main)
  add_library(${library} INTERFACE IMPORTED)
  target_include_directories(${library} INTERFACE ${headers})
endforeach()
target_include_directories(SDL2::SDL2 INTERFACE /usr/include/SDL2)
file(GLOB glib_config /usr/lib/*/glib-2.0/include)
target_include_directories(PkgConfig::pango INTERFACE
  /usr/include/pango-1.0 /usr/include/glib-2.0 ${glib_config} /usr/include/harfbuzz /usr/include/cairo)
target_compile_definitions(spdlog::spdlog INTERFACE SPDLOG_COMPILED_LIB SPDLOG_FMT_EXTERNAL)
target_compile_definitions(tomlplusplus::tomlplusplus INTERFACE TOML_HEADER_ONLY=0)

# For protobuf_generate, with this machine's protoc.
set(Protobuf_INCLUDE_DIR ${headers})
find_package(Protobuf MODULE QUIET)

enable_language(C)
set(INSTALL_GTEST OFF)
add_subdirectory(/usr/src/googletest googletest EXCLUDE_FROM_ALL)
foreach(library gtest gtest_main gmock)
  if(NOT TARGET GTest::${library})
    add_library(GTest::${library} ALIAS ${library})
  endif()
endforeach()
