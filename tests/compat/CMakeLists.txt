bankshot_tests(compat bankshot::net bankshot::proto fmt::fmt)

add_test(NAME ReleaseOne.AServersFolderOpensWhole
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/server_folder_test.sh ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

if(BANKSHOT_CLIENT)
  add_subdirectory(player)
endif()
