#include "common/replay/folder.hpp"

#include <algorithm>
#include <fstream>
#include <random>
#include <stdexcept>

#include <fmt/chrono.h>

#include "common/replay/records.hpp"

namespace bankshot {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view star_mark = ".starred";

// A file that someone else put here under such a name is not ours to remove.
bool is_replay(const fs::path& file) {
    std::string start(replay_signature.size(), '\0');
    std::ifstream{file, std::ios::binary}.read(start.data(), static_cast<std::streamsize>(start.size()));
    return start == replay_signature;
}

}  // namespace

std::string path_in_words(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string new_replay_name(std::int64_t unix_time, bool clip) {
    return fmt::format("{}-{:%Y%m%d-%H%M%S}-{:08x}.bankshot", clip ? "clip" : "match",
                       fmt::gmtime(static_cast<std::time_t>(unix_time)), std::random_device{}());
}

bool is_automatic(const fs::path& file) {
    constexpr std::string_view shape = "match-########-######-########.bankshot";
    return std::ranges::equal(path_in_words(file.filename()), shape, [](char sign, char wanted) {
        return wanted == '#' ? (sign >= '0' && sign <= '9') || (sign >= 'a' && sign <= 'f') : sign == wanted;
    });
}

bool is_starred(const fs::path& file) {
    return file.stem().extension() == star_mark;
}

fs::path set_starred(const fs::path& file, bool starred) {
    if (is_starred(file) == starred) return file;
    fs::path name = starred ? file.stem() += star_mark : file.stem().stem();
    fs::path renamed = file.parent_path() / (name += file.extension());
    std::error_code error;
    if (fs::exists(renamed, error)) error = std::make_error_code(std::errc::file_exists);
    if (!error) fs::rename(file, renamed, error);
    if (error) {
        throw std::runtime_error{fmt::format("Could not rename {} to {}: {}.", path_in_words(file.filename()),
                                             path_in_words(name), error.message())};
    }
    return renamed;
}

std::vector<fs::path> list_replays(const fs::path& folder) {
    std::vector<std::pair<fs::file_time_type, fs::path>> found;
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}; !error && entry != fs::directory_iterator{};
         entry.increment(error)) {
        std::error_code gone;
        if (entry->path().extension() == ".bankshot" && entry->is_regular_file(gone))
            found.emplace_back(entry->last_write_time(gone), entry->path());
    }
    std::ranges::sort(found, std::greater{});
    std::vector<fs::path> files;
    files.reserve(found.size());
    for (auto& [written, file] : found) files.push_back(std::move(file));
    return files;
}

void trim_replays(const fs::path& folder, std::uintmax_t size_cap, const std::set<fs::path>& in_use) {
    std::uintmax_t total = 0;
    for (const fs::path& file : list_replays(folder)) {
        std::error_code error;
        if (!is_automatic(file)) continue;
        const std::uintmax_t size = fs::file_size(file, error);
        if (error) continue;
        total += size;
        if (total > size_cap && !in_use.contains(file) && is_replay(file)) fs::remove(file, error);
    }
}

}  // namespace bankshot
