#include "client/play/person_file.hpp"

#include <sstream>
#include <stdexcept>

#include <fmt/format.h>

#include "common/os/files.hpp"

namespace bankshot {
namespace {

// The file is this line, and the code on the next.
constexpr std::string_view person_heading = "bankshot-person 1";
constexpr std::size_t max_person_bytes = 1024;

std::filesystem::path person_path(const std::filesystem::path& data_folder) {
    return data_folder / "person.key";
}

void write_person(const std::filesystem::path& file, const PersonKey& key) {
    try {
        replace_private_file(file, fmt::format("{}\n{}\n", person_heading, key.code()));
    } catch (const std::system_error& error) {
        throw std::runtime_error{
            fmt::format("{} cannot be written: {}.", path_to_utf8(file), error.code().message())};
    }
}

}  // namespace

PersonKey load_person(const std::filesystem::path& data_folder) {
    if (data_folder.empty()) return PersonKey::generate();
    const std::filesystem::path file = person_path(data_folder);
    const std::optional<std::string> text = read_file(file, max_person_bytes);
    if (!text) {
        const PersonKey key = PersonKey::generate();
        write_person(file, key);
        return key;
    }
    // An editor may have added a byte order mark or carriage returns.
    std::istringstream lines{*text};
    std::string heading_line;
    std::string code;
    std::getline(lines, heading_line);
    lines >> code;
    if (heading_line.ends_with('\r')) heading_line.pop_back();
    try {
        if (!heading_line.ends_with(person_heading))
            throw std::invalid_argument{"Its first line is unknown."};
        return PersonKey::from_code(code);
    } catch (const std::invalid_argument& error) {
        throw std::runtime_error{
            fmt::format("{} does not hold an identity. {}", path_to_utf8(file), error.what())};
    }
}

void replace_person(const std::filesystem::path& data_folder, const PersonKey& key) {
    if (data_folder.empty()) throw std::runtime_error{"There is no folder to keep an identity in."};
    const std::filesystem::path file = person_path(data_folder);
    if (!is_missing(file)) {
        std::filesystem::path old = file;
        for (int number = 1; std::filesystem::exists(old); ++number)
            old = std::filesystem::path{file} += fmt::format(".old-{}", number);
        std::filesystem::copy_file(file, old);
    }
    write_person(file, key);
}

}  // namespace bankshot
