bankshot_program(game bankshot::app bankshot::browser)
target_sources(game PRIVATE browser_services.cpp)
set_target_properties(game PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
# The content security policy forbids eval(), which DYNAMIC_EXECUTION would use.
target_link_options(game PRIVATE --bind --no-entry -sENVIRONMENT=web -sMODULARIZE -sEXPORT_ES6
  -sUSE_ES6_IMPORT_META=0 -sDYNAMIC_EXECUTION=0 -sEXPORTED_RUNTIME_METHODS=FS
  -sINCOMING_MODULE_JS_API=instantiateWasm -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sTOTAL_STACK=8MB)

set(page ${PROJECT_SOURCE_DIR}/client/platform/browser/page)
set(pack ${PROJECT_SOURCE_DIR}/cmake/browser/Pack.cmake)
set(index ${PROJECT_BINARY_DIR}/web/index.html)
file(GLOB page_files CONFIGURE_DEPENDS ${page}/*)
add_custom_command(OUTPUT ${index}
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DWEB=${PROJECT_BINARY_DIR}/web -P ${pack}
  DEPENDS game ${page_files} ${pack}
  COMMENT "Packing the browser client")
add_custom_target(web ALL DEPENDS ${index})
