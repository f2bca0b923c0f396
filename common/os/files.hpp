#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace bankshot {

// Whether there is surely no such file. One that cannot be reached, or a link that leads nowhere, is not
// missing, and must not be replaced by a new one.
[[nodiscard]] bool is_missing(const std::filesystem::path& file);

// None if it is missing. Throws std::runtime_error, naming the file, if it cannot be read or is too large.
[[nodiscard]] std::optional<std::string> read_file(const std::filesystem::path& file, std::size_t max_bytes);

// The same for a file that the user has named, and so must be there.
[[nodiscard]] std::string read_named_file(const std::filesystem::path& file, std::size_t max_bytes);

// What a new file must outlast. Waiting for the disk itself can take a hundred times as long.
enum class Outlasts : bool { PowerCut, Process };

// Writes a file that only its owner may read, and the folders above it. A crash, or a second copy of the
// program, leaves the old text or the new and never a part. On Linux and macOS, a file that cannot be
// replaced, because it is mounted singly or its folder is read-only, is written over instead, without that
// promise. Throws std::system_error.
void replace_private_file(const std::filesystem::path& file, std::string_view text,
                          Outlasts outlasts = Outlasts::PowerCut);

// Where a server keeps its key unless it is told otherwise.
[[nodiscard]] std::filesystem::path default_data_dir();

// This program's own file, with links followed.
[[nodiscard]] std::filesystem::path program_path();

// As UTF-8, for messages.
[[nodiscard]] inline std::string path_to_utf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

// The path that UTF-8 text names.
[[nodiscard]] inline std::filesystem::path path_from_utf8(const std::string& text) {
    return std::u8string{text.begin(), text.end()};
}

}  // namespace bankshot
