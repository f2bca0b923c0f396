bankshot_library(pages PUBLIC bankshot::web bankshot::league PRIVATE bankshot::replay_json)

# The style sheet and the script are compiled in, so that the pages need no file beside the program.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS pages.css overlay.js)
file(READ pages.css css)
file(READ overlay.js script)
file(CONFIGURE OUTPUT page_files.hpp @ONLY CONTENT [[
#pragma once
namespace bankshot {
inline constexpr const char* pages_css = R"file(@css@)file";
inline constexpr const char* overlay_js = R"file(@script@)file";
}
]])
target_include_directories(bankshot_pages SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
