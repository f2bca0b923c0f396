#include "common/os/files.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

namespace bankshot {

bool is_missing(const std::filesystem::path& file) {
    namespace fs = std::filesystem;
    std::error_code error;
    if (fs::status(file, error).type() != fs::file_type::not_found) return false;
    // A link on the way may lead to a disk that is not mounted.
    for (fs::path part = file; part.has_relative_path(); part = part.parent_path()) {
        if (fs::exists(fs::symlink_status(part, error))) return fs::exists(part, error);
    }
    return true;
}

std::optional<std::string> read_file(const std::filesystem::path& file, std::size_t max_bytes) {
    if (is_missing(file)) return std::nullopt;
    const auto failure = [&file](const std::string& cause) {
        return std::runtime_error{"Cannot read " + path_to_utf8(file) + ": " + cause};
    };
    std::ifstream stream{file, std::ios::binary};
    if (!stream && errno == ENOENT)
        throw failure("it is a link to something that is not there. Is a disk not mounted?");
    std::string text;
    for (std::array<char, 16384> block; stream;) {
        stream.read(block.data(), block.size());
        text.append(block.data(), static_cast<std::size_t>(stream.gcount()));
        if (text.size() > max_bytes)
            throw failure("it has more than " + std::to_string(max_bytes) + " bytes");
    }
    if (!stream.eof()) throw failure(std::generic_category().message(errno));
    return text;
}

std::string read_named_file(const std::filesystem::path& file, std::size_t max_bytes) {
    auto text = read_file(file, max_bytes);
    if (!text) throw std::runtime_error{"Cannot read " + path_to_utf8(file) + ": there is no such file"};
    return std::move(*text);
}

}  // namespace bankshot
