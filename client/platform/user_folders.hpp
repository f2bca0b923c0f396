#pragma once

#include <filesystem>

// Where this system wants a game to keep one user's files. The folders may not exist yet.
// Both throw std::runtime_error if the user has no home.
namespace bankshot {

[[nodiscard]] std::filesystem::path user_config_folder();
[[nodiscard]] std::filesystem::path user_data_folder();

}  // namespace bankshot
