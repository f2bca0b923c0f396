add_test(NAME ReleaseOne.AServersFolderOpensWhole
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/release_1_test.sh ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
add_test(NAME ReleaseTwo.AServersFolderOpensWhole
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/release_2_test.sh ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

add_subdirectory(rooms)
if(BANKSHOT_CLIENT)
  add_subdirectory(player)
endif()
