#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "client/play/services.hpp"
#include "common/net/person_key.hpp"

// The user's identity, as `person.key` in the data folder, and the codes that stand in for it at single
// servers, as `server_codes.key`. What reads or writes them throws std::runtime_error with a sentence for the
// user.
namespace bankshot {

// Makes one if there is no file, and never replaces one that cannot be read.
[[nodiscard]] PersonKey load_person(const std::filesystem::path& data_folder);

// The codes for single servers are set aside too. The file that was there is kept, as `person.key.old-1` or
// the next free number.
void replace_person(const std::filesystem::path& data_folder, const PersonKey& key);

// From now on this device is that code's person at its server. A file that held another for it is kept.
void adopt_code(const std::filesystem::path& data_folder, const ServerCode& code);

// The key that the server had when it was last joined, or nothing.
[[nodiscard]] std::string known_server_key(const std::filesystem::path& data_folder, const Address& server);

// For a page into which a code for every server was typed in release 2, which kept it whole. Each code that
// the page holds is cut down to its part for this server, so the person and their record stay. A key that the
// page made itself is left alone, since there may be no other copy, and so are files that cannot be read.
void narrow_typed_codes(const std::filesystem::path& data_folder, const Address& server);

// A page is its host's program, so it never shows or keeps a typed code that is good on every server.
[[nodiscard]] inline bool is_web_page(const Services& services) {
    return services.only_server || !services.host;
}

inline constexpr std::size_t max_code_bytes = 200;
inline constexpr std::string_view long_code_advice =
    "It has 14 groups. One of 7 groups is good on every server, so type that here only if you trust this "
    "page's host with it.";

// A code for one of these servers. Of a code for every server, which someone may have written down, only its
// part for the first of them is taken. Throws std::invalid_argument with a sentence for the user.
[[nodiscard]] ServerCode read_typed_code(std::string_view text, const std::vector<std::string>& server_keys);

}  // namespace bankshot
