#include "server/dedicated/given_values.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <stdexcept>

#include <fmt/format.h>

#include "common/os/files.hpp"

namespace bankshot {
namespace {

constexpr std::string_view blank_letters = " \t\r\n";
// A shell would have expanded them, but a TOML file, systemd and `docker run --env-file` do not.
constexpr std::array<std::string_view, 4> words_for_home{"~", "$HOME", "${HOME}", "%USERPROFILE%"};

}  // namespace

ValueReader::ValueReader(const std::map<std::string, std::string>& variables,
                         std::vector<std::string>& warnings)
    : warnings_{warnings} {
    for (const char* name : {"USERPROFILE", "HOME"}) {
        if (home_.empty() && variables.contains(name)) home_ = path_from_utf8(variables.at(name));
    }
}

// CLI11 can read variables and files too, but it lets the file override the variables, and its errors name
// neither the variable nor the line.
void ValueReader::apply(const std::vector<Option>& options, const GivenValues& values) const {
    for (const Option& option : options) {
        const auto found = values.find(option.key);
        if (found == values.end()) continue;
        const GivenValue& given = found->second;
        const auto file = values.find(option.key + "_file");
        if (file != values.end() && !file->second.text.empty() && !given.text.empty())
            throw std::runtime_error{given.name + " is also given as a file: keep one of the two"};
        const bool is_path = option.kind == Option::Kind::Path && !given.text.empty();
        const std::string text = is_path ? path_to_utf8(path_of(option.key, given)) : given.text;
        try {
            if (option.read(text)) continue;
        } catch (const std::runtime_error& error) {
            throw std::runtime_error{given.name + ": " + error.what()};
        }
        throw std::runtime_error{given.name + option.refusal(text)};
    }
}

std::filesystem::path ValueReader::path_of(const std::string& key, const GivenValue& value) const {
    const std::filesystem::path path = path_from_utf8(value.text);
    std::filesystem::path literal = value.folder / path;
    if (value.text.find_first_of("~$%") != 0) return literal;

    const bool means_home = std::ranges::count(words_for_home, path_to_utf8(*path.begin())) > 0;
    std::filesystem::path expanded = means_home ? home_ : std::filesystem::path{};
    for (auto part = std::next(path.begin()); part != path.end() && !expanded.empty(); ++part)
        expanded /= *part;
    // Release 2 took these for names like any other, and what it stored there must not seem to be lost.
    const auto is_in_use = [&key](const std::filesystem::path& place) {
        return !place.empty() && !is_missing(key == "data_dir" ? place / "identity.key" : place);
    };
    if (!is_in_use(expanded) && is_in_use(literal)) {
        if (!expanded.empty())
            warn(fmt::format("{} stays {}, which an earlier release used. To use {}, move it there",
                             value.name, path_to_utf8(std::filesystem::absolute(literal)),
                             path_to_utf8(expanded)));
        return literal;
    }
    if (expanded.empty())
        throw std::runtime_error{fmt::format(
            "{} starts with {}, but {}. Give the whole path", value.name, value.text.front(),
            means_home ? "HOME is not set" : "only ~/ and $HOME/ are understood, as your own home folder")};
    return expanded;
}

void ValueReader::warn(const std::string& warning) const {
    if (std::ranges::count(warnings_, warning) == 0) warnings_.push_back(warning);
}

bool gives_password(const Option& option) {
    return option.key.find("password") != std::string::npos;
}

void refuse_empty_passwords(const std::vector<Option>& options, const std::vector<GivenValues*>& sources) {
    for (const Option& option : options) {
        if (!option.key.ends_with("password")) continue;
        const std::array twins{option.key, option.key + "_file"};
        std::string empty_one;
        for (GivenValues* values : sources) {
            for (const std::string& key : twins) {
                if (values->contains(key) &&
                    values->at(key).text.find_first_not_of(blank_letters) == std::string::npos)
                    empty_one = values->extract(key).mapped().name;
            }
            if (values->contains(twins[0]) || values->contains(twins[1])) empty_one.clear();
        }
        if (!empty_one.empty())
            throw std::runtime_error{empty_one +
                                     " is set but empty. Give it a value, or remove it to have none. In a "
                                     "shell or in Compose's .env, a value with $ or # needs single quotes"};
    }
}

bool is_in_quotes(std::string_view text) {
    const std::size_t first = text.find_first_not_of(blank_letters);
    if (first == std::string_view::npos || (text[first] != '\'' && text[first] != '"')) return false;
    const std::size_t last = text.rfind(text[first]);
    const std::size_t after = text.find_first_not_of(blank_letters, last + 1);
    return last > first && (after == std::string_view::npos || text[after] == '#');
}

}  // namespace bankshot
