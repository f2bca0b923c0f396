#include "client/play/person_file.hpp"

#include <sstream>
#include <stdexcept>

#include <fmt/format.h>

#include "common/os/files.hpp"
#include "common/os/stored_file.hpp"

namespace bankshot {
namespace {

// The code is on the line after the heading.
constexpr FileFormat person_format{"bankshot-person"};
constexpr std::size_t max_person_bytes = 1024;

std::filesystem::path person_path(const std::filesystem::path& data_folder) {
    if (data_folder.empty()) throw std::runtime_error{"There is no folder to keep an identity in."};
    return data_folder / "person.key";
}

void write_person(const std::filesystem::path& file, const PersonKey& key) {
    try {
        replace_private_file(file, fmt::format("{}\n{}\n", person_format.heading(), key.code()));
    } catch (const std::system_error& error) {
        throw std::runtime_error{
            fmt::format("{} cannot be written: {}.", path_to_utf8(file), error.code().message())};
    }
}

}  // namespace

PersonKey load_person(const std::filesystem::path& data_folder) {
    const std::filesystem::path file = person_path(data_folder);
    const std::optional<std::string> text = read_file(file, max_person_bytes);
    if (!text) {
        const PersonKey key = PersonKey::generate();
        write_person(file, key);
        return key;
    }
    try {
        std::string code;
        std::istringstream{std::string{person_format.body_of(*text)}} >> code;
        return PersonKey::from_code(code);
    } catch (const std::invalid_argument& error) {
        throw std::runtime_error{fmt::format("{} is damaged. {}", path_to_utf8(file), error.what())};
    } catch (const std::runtime_error& error) {
        throw std::runtime_error{fmt::format("Cannot read {}: {}.", path_to_utf8(file), error.what())};
    }
}

void replace_person(const std::filesystem::path& data_folder, const PersonKey& key) {
    const std::filesystem::path file = person_path(data_folder);
    if (!is_missing(file)) set_aside(file, "old", Original::Stays);
    write_person(file, key);
}

}  // namespace bankshot
