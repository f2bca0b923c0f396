# For Windows and macOS: one zip of the three programs, with the libraries linked in and their licences beside.
install(TARGETS bankshot-server bankshot-cli DESTINATION .)
install(FILES README.md DESTINATION .)
install(DIRECTORY docs DESTINATION .)
bankshot_install_browser_client(.)

set(licences licences)
set(fonts fonts)
if(BANKSHOT_CLIENT)
  if(APPLE)
    set_target_properties(bankshot PROPERTIES
      OUTPUT_NAME Bankshot MACOSX_BUNDLE ON MACOSX_BUNDLE_INFO_PLIST ${package_files}/Info.plist.in
      MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION})
    # People move the app alone.
    set(licences Bankshot.app/Contents/Resources/licences)
    set(fonts Bankshot.app/Contents/Resources/fonts)
    bankshot_install_browser_client(Bankshot.app/Contents/Resources)
  endif()
  install(TARGETS bankshot DESTINATION .)
  install(FILES ${BANKSHOT_FONT_FILES} DESTINATION ${fonts})
  install(FILES ${package_files}/inter-licence.txt DESTINATION ${licences})
endif()

if(VCPKG_TOOLCHAIN)
  install(FILES ${package_files}/lgpl-notice.txt DESTINATION ${licences})
  file(GLOB notices ${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET}/share/*/copyright)
  foreach(notice IN LISTS notices)
    cmake_path(GET notice PARENT_PATH folder)
    cmake_path(GET folder FILENAME library)
    install(FILES ${notice} DESTINATION ${licences} RENAME ${library}.txt)
  endforeach()
endif()

if(APPLE AND BANKSHOT_CLIENT)
  # Last, as it seals the contents. With no signature at all, macOS calls a downloaded app damaged.
  install(CODE [[
    execute_process(COMMAND codesign --force --sign - "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/Bankshot.app"
      COMMAND_ERROR_IS_FATAL ANY)]])
endif()

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
include(CPack)
