#include "client/play/person_file.hpp"

#include <sstream>
#include <stdexcept>

#include <fmt/format.h>

#include "common/net/known_keys.hpp"
#include "common/os/files.hpp"
#include "common/os/stored_file.hpp"

namespace bankshot {
namespace {

// The code is on the line after the heading.
constexpr FileFormat person_format{"bankshot-person"};
constexpr std::size_t max_person_bytes = 1024;
// Each line after the heading is a server's fingerprint and the code for it.
constexpr FileFormat server_codes_format{"bankshot-server-codes"};
constexpr std::size_t max_server_codes_bytes = 1 << 20;

std::filesystem::path person_path(const std::filesystem::path& data_folder) {
    if (data_folder.empty()) throw std::runtime_error{"There is no folder to keep an identity in."};
    return data_folder / "person.key";
}

std::filesystem::path server_codes_path(const std::filesystem::path& data_folder) {
    return person_path(data_folder).replace_filename("server_codes.key");
}

void write_secret(const std::filesystem::path& file, const FileFormat& format, const std::string& lines) {
    try {
        replace_private_file(file, format.heading() + "\n" + lines);
    } catch (const std::system_error& error) {
        throw std::runtime_error{
            fmt::format("{} cannot be written: {}.", path_to_utf8(file), error.code().message())};
    }
}

template <typename Read>
auto read_secret(const std::filesystem::path& file, const FileFormat& format, const std::string& text,
                 const Read& read) {
    try {
        std::istringstream words{std::string{format.body_of(text)}};
        return read(words);
    } catch (const std::invalid_argument& error) {
        throw std::runtime_error{fmt::format("{} is damaged. {}", path_to_utf8(file), error.what())};
    } catch (const std::runtime_error& error) {
        throw std::runtime_error{fmt::format("Cannot read {}: {}.", path_to_utf8(file), error.what())};
    }
}

PersonKey load_own_key(const std::filesystem::path& file) {
    if (const std::optional<std::string> text = read_file(file, max_person_bytes)) {
        return read_secret(file, person_format, *text, [](std::istream& words) {
            std::string code;
            words >> code;
            return PersonKey::from_code(code);
        });
    }
    PersonKey key = PersonKey::generate();
    write_secret(file, person_format, key.code() + "\n");
    return key;
}

}  // namespace

PersonKey load_person(const std::filesystem::path& data_folder) {
    PersonKey key = load_own_key(person_path(data_folder));
    const std::filesystem::path file = server_codes_path(data_folder);
    if (const std::optional<std::string> text = read_file(file, max_server_codes_bytes)) {
        read_secret(file, server_codes_format, *text, [&key](std::istream& words) {
            for (std::string server_key; words >> server_key;) {
                std::string code;
                words >> code;
                key.adopt(ServerCode::from_code(code, std::vector{server_key}));
            }
        });
    }
    return key;
}

void replace_person(const std::filesystem::path& data_folder, const PersonKey& key) {
    const std::filesystem::path file = person_path(data_folder);
    if (!is_missing(file)) set_aside(file, "old", Original::Stays);
    write_secret(file, person_format, key.code() + "\n");
    if (const auto codes = server_codes_path(data_folder); !is_missing(codes))
        set_aside(codes, "old", Original::Goes);
}

void adopt_code(const std::filesystem::path& data_folder, const ServerCode& code) {
    PersonKey key = load_person(data_folder);
    const std::filesystem::path file = server_codes_path(data_folder);
    if (const auto held = key.adopted().find(code.server_key()); held != key.adopted().end()) {
        if (held->second == code) return;
        set_aside(file, "old", Original::Stays);
    }
    key.adopt(code);
    std::string lines;
    for (const auto& [server_key, adopted] : key.adopted())
        lines += fmt::format("{} {}\n", server_key, adopted.code());
    write_secret(file, server_codes_format, lines);
}

std::string known_server_key(const std::filesystem::path& data_folder, const Address& server) {
    return KnownKeys{data_folder / "known_servers.txt"}.pin({server.host, server.port}).server_key;
}

void narrow_typed_codes(const std::filesystem::path& data_folder, const Address& server) try {
    // Typing a code set the key before it aside, and nothing else in a page does.
    std::vector<std::filesystem::path> files;
    for (int number = 1;; ++number) {
        const std::filesystem::path old = person_path(data_folder) += fmt::format(".old-{}", number);
        if (is_missing(old)) break;
        files.push_back(old);
    }
    const std::string server_key = known_server_key(data_folder, server);
    if (files.empty() || server_key.empty()) return;

    std::vector<ServerCode> codes;
    codes.reserve(files.size() + 1);
    for (const auto& file : files) codes.push_back(load_own_key(file).code_for(server_key));
    codes.push_back(load_person(data_folder).code_for(server_key));
    for (const ServerCode& code : codes) adopt_code(data_folder, code);
    files.push_back(person_path(data_folder));
    for (const auto& file : files) std::filesystem::remove(file);
} catch (const std::runtime_error&) {
    // Joining says what is wrong with the key that is in use.
}

ServerCode read_typed_code(std::string_view text, const std::vector<std::string>& server_keys) {
    return PersonKey::looks_like_code(text) ? PersonKey::from_code(text).code_for(server_keys.at(0))
                                            : ServerCode::from_code(text, server_keys);
}

}  // namespace bankshot
