#include "common/replay/folder.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <random>
#include <stdexcept>
#include <tuple>

#include <fmt/chrono.h>

#include "common/cli/allowed_values.hpp"
#include "common/os/files.hpp"
#include "common/replay/records.hpp"
#include "common/replay/replay.hpp"

namespace bankshot {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view star_mark = ".starred";
constexpr const char* name_in_use = "Another replay already has that name.";

// A file that someone else put here under such a name is not ours to remove.
bool is_replay(const fs::path& file) {
    std::string start(replay_signature.size(), '\0');
    std::ifstream{file, std::ios::binary}.read(start.data(), static_cast<std::streamsize>(start.size()));
    return start == replay_signature;
}

// A # is any hexadecimal digit.
bool has_shape(std::string_view text, std::string_view shape) {
    return std::ranges::equal(text, shape, [](char sign, char wanted) {
        return wanted == '#' ? (sign >= '0' && sign <= '9') || (sign >= 'a' && sign <= 'f') : sign == wanted;
    });
}

std::string stamp_of(std::time_t time) {
    return fmt::format("{:%Y%m%d-%H%M%S}", fmt::gmtime(time));
}

// From its name if that still says, because copying a folder makes all its files new.
std::string stamp_of(const fs::path& file, fs::file_time_type written) {
    constexpr std::string_view shape = "########-######";
    const std::string name = path_to_utf8(file.filename());
    if (std::string stamp = name.substr(name.find('-') + 1, shape.size()); has_shape(stamp, shape))
        return stamp;
    const auto seconds = [](fs::file_time_type time) {
        return std::chrono::floor<std::chrono::seconds>(time.time_since_epoch()).count();
    };
    const std::time_t now = std::time(nullptr);
    const std::int64_t age = seconds(fs::file_time_type::clock::now()) - seconds(written);
    return stamp_of(now - static_cast<std::time_t>(std::clamp<std::int64_t>(age, 0, now)));
}

// Never over another file.
fs::path rename_replay(const fs::path& file, const fs::path& name) {
    fs::path renamed = file.parent_path() / name;
    std::error_code error;
    if (fs::exists(renamed, error) && !fs::equivalent(file, renamed, error))
        throw std::runtime_error{name_in_use};
    if (!error) fs::rename(file, renamed, error);
    if (error) throw std::runtime_error{fmt::format("Could not rename the replay: {}.", error.message())};
    return renamed;
}

bool is_given_by_us(std::string_view stem) {
    return has_shape(stem, "match-########-######-########") ||
           has_shape(stem, "clip-########-######-########");
}

// Windows keeps these for its devices, with any extension.
bool is_device_name(std::string_view stem) {
    const std::string name = plain_word(stem.substr(0, stem.find('.')));
    constexpr std::array shapes{"con", "prn", "aux", "nul", "com#", "lpt#"};
    return std::ranges::any_of(shapes, [&](const char* shape) { return has_shape(name, shape); });
}

// What a file's name cannot hold on some system, or what would mean something else there, is written as in a
// URL: "Lost 0:2" is kept as "Lost 0%3a2".
std::string stem_for(std::string_view title) {
    const bool reserved = title.starts_with('.') || is_device_name(title) || is_given_by_us(title);
    std::string stem;
    for (std::size_t at = 0; at < title.size(); ++at) {
        const std::string_view rest = title.substr(at);
        const bool escaped = (at == 0 && reserved) || rest == star_mark ||
                             has_shape(rest.substr(0, 3), "%##") || rest.find_first_of(R"(/\:*?"<>|)") == 0;
        stem += escaped ? fmt::format("%{:02x}", static_cast<int>(rest[0])) : std::string{rest[0]};
    }
    return stem;
}

// A name that we would not have written so, such as "100%25", was given outside the game and stands as it is.
std::string title_in(const std::string& stem) {
    std::string title;
    for (std::size_t at = 0; at < stem.size(); ++at) {
        const bool escaped = has_shape(stem.substr(at, 3), "%##");
        title += escaped ? static_cast<char>(std::stoi(stem.substr(at + 1, 2), nullptr, 16)) : stem[at];
        if (escaped) at += 2;
    }
    return stem_for(title) == stem ? title : stem;
}

}  // namespace

std::string new_replay_name(std::int64_t unix_time, bool clip) {
    return fmt::format("{}-{}-{:08x}.bankshot", clip ? "clip" : "match",
                       stamp_of(static_cast<std::time_t>(unix_time)), std::random_device{}());
}

bool is_automatic(const fs::path& file) {
    return has_shape(path_to_utf8(file.filename()), "match-########-######-########.bankshot");
}

bool is_starred(const fs::path& file) {
    return file.stem().extension() == star_mark;
}

fs::path set_starred(const fs::path& file, bool starred) {
    if (is_starred(file) == starred) return file;
    fs::path name = starred ? file.stem() += star_mark : file.stem().stem();
    return rename_replay(file, name += file.extension());
}

std::string own_title(const fs::path& file) {
    const std::string stem = path_to_utf8(is_starred(file) ? file.stem().stem() : file.stem());
    return is_given_by_us(stem) ? "" : title_in(stem);
}

std::string quoted_name(const fs::path& file) {
    const std::string title =
        file.extension() == ".bankshot" ? own_title(file) : path_to_utf8(file.filename());
    return fmt::format("“{}”", title.empty() ? "Unnamed replay" : title);
}

fs::path set_own_title(const fs::path& file, const std::string& title) {
    constexpr std::size_t max_stem_bytes = 230;
    fs::path name = path_from_utf8(stem_for(title));
    if (title.empty()) {
        const ReplayInfo info = Replay{file, quoted_name(file)}.info();
        name = fs::path{new_replay_name(info.started, info.clip)}.stem();
    }
    if (path_to_utf8(name).size() > max_stem_bytes) throw std::runtime_error{"That name is too long."};
    const auto has_title = [&](const fs::path& other) { return other != file && own_title(other) == title; };
    if (!title.empty() && std::ranges::any_of(list_replays(file.parent_path()), has_title))
        throw std::runtime_error{name_in_use};
    if (is_starred(file)) name += star_mark;
    return rename_replay(file, name += ".bankshot");
}

std::vector<fs::path> list_replays(const fs::path& folder) {
    std::vector<std::tuple<std::string, fs::file_time_type, fs::path>> found;
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}; !error && entry != fs::directory_iterator{};
         entry.increment(error)) {
        std::error_code gone;
        if (entry->path().extension() != ".bankshot" || !entry->is_regular_file(gone)) continue;
        const fs::file_time_type written = entry->last_write_time(gone);
        if (!gone) found.emplace_back(stamp_of(entry->path(), written), written, entry->path());
    }
    std::ranges::sort(found, std::greater{});
    std::vector<fs::path> files;
    files.reserve(found.size());
    for (auto& [stamp, written, file] : found) files.push_back(std::move(file));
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
