#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace bankshot {

// Writes a file that only its owner may read, and the folders above it. A crash, or a second copy of the
// program, leaves the old text or the new and never a part. Throws std::system_error.
void replace_private_file(const std::filesystem::path& file, std::string_view text);

// Where a server keeps its key unless it is told otherwise.
[[nodiscard]] std::filesystem::path default_data_dir();

// As UTF-8, for messages.
[[nodiscard]] inline std::string path_in_words(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

// The path that UTF-8 text names.
[[nodiscard]] inline std::filesystem::path path_from_words(const std::string& text) {
    return std::u8string{text.begin(), text.end()};
}

}  // namespace bankshot
