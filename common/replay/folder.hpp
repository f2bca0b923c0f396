#pragma once

#include <cstdint>
#include <filesystem>
#include <set>
#include <string>
#include <vector>

// A folder of replays. A file's name alone says whether the size cap may take it: only one that still has the
// name it was recorded under. No name holds anything that another player or a server chose.
namespace bankshot {

// "match-20260131-204500-1f3a9c07.bankshot", or "clip-...": UTC, and a random part.
[[nodiscard]] std::string new_replay_name(std::int64_t unix_time, bool clip);

// Whether the size cap may take a file of this name.
[[nodiscard]] bool is_automatic(const std::filesystem::path& file);
[[nodiscard]] bool is_starred(const std::filesystem::path& file);

// Renames the file, and returns its new path. Throws std::runtime_error, with a sentence for the user.
std::filesystem::path set_starred(const std::filesystem::path& file, bool starred);

// The name that its owner has given the file, without the star and the extension. Empty if there is none.
[[nodiscard]] std::string own_title(const std::filesystem::path& file);
// What to call the file in a sentence for the player, who has not seen its folder or the name that we gave
// it.
[[nodiscard]] std::string quoted_name(const std::filesystem::path& file);
// Renames the file as set_starred does, and keeps its star. Any line of text will do, and an empty one takes
// the name away.
std::filesystem::path set_own_title(const std::filesystem::path& file, const std::string& title);

// Every *.bankshot, the latest match first. None if the folder is not there.
[[nodiscard]] std::vector<std::filesystem::path> list_replays(const std::filesystem::path& folder);

// Removes the oldest automatic recordings until they fit. Those in use count, but stay.
void trim_replays(const std::filesystem::path& folder, std::uintmax_t size_cap,
                  const std::set<std::filesystem::path>& in_use = {});

}  // namespace bankshot
