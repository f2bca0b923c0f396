#include "common/os/stored_file.hpp"

#include <algorithm>
#include <charconv>
#include <stdexcept>

namespace bankshot {
namespace {

constexpr std::string_view blanks = " \t\r\n";

bool skip(std::string_view& text, std::string_view prefix) {
    if (!text.starts_with(prefix)) return false;
    text.remove_prefix(prefix.size());
    return true;
}

void skip_any(std::string_view& text, std::string_view letters) {
    text.remove_prefix(std::min(text.find_first_not_of(letters), text.size()));
}

}  // namespace

std::string FileFormat::heading() const {
    return std::string{name} + " " + std::to_string(version);
}

int FileFormat::take_heading(std::string_view& text) const {
    // An editor may have added a byte order mark, blanks and carriage returns.
    std::string_view rest = text;
    skip(rest, "\xEF\xBB\xBF");
    skip_any(rest, blanks);
    if (!skip(rest, name)) return 0;
    skip_any(rest, blanks);
    const std::string_view number = rest.substr(0, rest.find_first_of(blanks));
    int found = 0;
    std::from_chars(number.data(), number.data() + number.size(), found);
    if (found <= 0) return 0;
    if (found > version) {
        throw std::runtime_error{"it was written by a newer Bankshot, in format " + std::to_string(found) +
                                 ", and this one reads format " + std::to_string(version)};
    }
    rest.remove_prefix(number.size());
    skip_any(rest, " \t\r");
    skip(rest, "\n");
    text = rest;
    return found;
}

std::string_view FileFormat::body_of(std::string_view text) const {
    if (take_heading(text) == 0)
        throw std::runtime_error{"it is damaged, and does not start with '" + heading() + "'"};
    return text;
}

std::filesystem::path set_aside(const std::filesystem::path& file, std::string_view label,
                                Original original) {
    namespace fs = std::filesystem;
    for (int number = original == Original::Stays ? 1 : 0;; ++number) {
        fs::path aside = file;
        aside += "." + std::string{label} + (number > 0 ? "-" + std::to_string(number) : "");
        if (fs::exists(aside)) continue;
        if (original == Original::Stays) {
            fs::copy_file(file, aside);
        } else {
            fs::rename(file, aside);
        }
        return aside;
    }
}

}  // namespace bankshot
