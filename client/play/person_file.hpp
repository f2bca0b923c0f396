#pragma once

#include <filesystem>

#include "common/net/person_key.hpp"

// The user's identity, as `person.key` in the data folder. Both throw std::runtime_error with a sentence for
// the user.
namespace bankshot {

// Makes one if there is no file, and never replaces one that cannot be read.
[[nodiscard]] PersonKey load_person(const std::filesystem::path& data_folder);

// The file that was there is kept, as `person.key.old-1` or the next free number.
void replace_person(const std::filesystem::path& data_folder, const PersonKey& key);

}  // namespace bankshot
