#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/game/person.hpp"

// The text of bans.txt, which people and several servers edit. A line is any number of addresses, and then
// their reason after a #.
namespace bankshot {

using BanList = std::map<std::string, std::string>;                    // the reason for each address
using BanChanges = std::map<std::string, std::optional<std::string>>;  // no reason: the ban is lifted

struct BansFile {
    BanList list;
    std::vector<std::string> warnings;  // of words that ban nobody, each with its line
};

// A missing file bans nobody. Both throw std::runtime_error, with the file and the line, if it is there but
// cannot be understood.
[[nodiscard]] BansFile read_bans(const std::filesystem::path& file);
// Changes the file as it is now, and only in the lines of these addresses. It also throws if it cannot write.
BansFile edit_bans(const std::filesystem::path& file, const BanChanges& changes);

// What stands in for the address of someone who shares theirs, such as person:1f0c99a47b3e5d21.
[[nodiscard]] std::string bannable_person(PersonId person);

// An IP address or an IPv6 /64, spelled as the transports spell it, or such a person. None if the text is
// neither.
[[nodiscard]] std::optional<std::string> bannable_address(const std::string& text);

}  // namespace bankshot
