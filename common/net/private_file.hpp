#pragma once

#include <filesystem>
#include <string_view>

namespace bankshot {

// Writes a file that only its owner may read, and the folders above it. A crash, or a second copy of the
// program, leaves the old text or the new and never a part. Throws std::system_error.
void replace_private_file(const std::filesystem::path& file, std::string_view text);

}  // namespace bankshot
