# The libraries that other systems find with pkg-config, under the same names. Not all of vcpkg's have its files.
function(bankshot_vcpkg_library name package)
  find_package(${package} CONFIG REQUIRED)
  add_library(PkgConfig::${name} INTERFACE IMPORTED)
  target_link_libraries(PkgConfig::${name} INTERFACE ${ARGN})
endfunction()

bankshot_vcpkg_library(enet unofficial-enet unofficial::enet::enet "$<$<PLATFORM_ID:Windows>:ws2_32;winmm>")
bankshot_vcpkg_library(sodium unofficial-sodium unofficial-sodium::sodium)
bankshot_vcpkg_library(utf8proc utf8proc utf8proc::utf8proc)
bankshot_vcpkg_library(zstd zstd zstd::libzstd)
bankshot_vcpkg_library(miniupnpc miniupnpc miniupnpc::miniupnpc)
bankshot_vcpkg_library(prometheus prometheus-cpp prometheus-cpp::pull)
bankshot_vcpkg_library(usrsctp unofficial-usrsctp unofficial::usrsctp::usrsctp)
