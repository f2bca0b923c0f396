#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/game/match_settings.hpp"
#include "common/wire/text.hpp"

namespace bankshot {

// One thing that can be set, whether by a flag, a variable or a file. It refers to the value that it sets.
struct ConfigOption {
    enum class Kind : std::uint8_t { Text, Path, Secret, Whole, Switch };

    std::string key;  // max_rooms, for --max-rooms and BANKSHOT_MAX_ROOMS too
    std::string help;
    Kind kind = Kind::Text;
    std::string shape;   // of the value, for --help
    std::string wanted;  // to follow "must be"
    std::string word;    // that a Whole may be instead of a number

    // False if the text is not what is wanted.
    std::function<bool(const std::string&)> set;
    std::function<std::string()> get;

    [[nodiscard]] std::string flag() const;

    // What is wrong with this text, for someone who knows the option by that name. It never holds a secret.
    [[nodiscard]] std::string complaint(std::string_view name, std::string_view text) const;
};

using ConfigOptions = std::vector<ConfigOption>;

// The path that UTF-8 text names.
[[nodiscard]] std::filesystem::path path_from_words(const std::string& text);

// Each of these makes an option without key or help, which `named` adds.
[[nodiscard]] ConfigOption named(std::string key, ConfigOption option, std::string help);
[[nodiscard]] ConfigOption text_option(std::string& value, TextLimit limit);
[[nodiscard]] ConfigOption secret_option(std::string& value);
[[nodiscard]] ConfigOption switch_option(bool& value);
[[nodiscard]] ConfigOption whole_option(std::int64_t least, std::int64_t most,
                                        std::function<void(std::int64_t)> set);
[[nodiscard]] ConfigOption word_option(std::span<const std::string_view> words,
                                       std::function<void(std::size_t)> set);

// The option takes this word as well.
[[nodiscard]] ConfigOption or_word(ConfigOption option, const std::string& word,
                                   const std::function<void()>& choose,
                                   const std::function<bool()>& is_chosen);

template <typename Integer>
ConfigOption whole_option(Integer& value, std::int64_t least, std::int64_t most) {
    ConfigOption option =
        whole_option(least, most, [&value](std::int64_t number) { value = static_cast<Integer>(number); });
    option.get = [&value] { return std::to_string(value); };
    return option;
}

// `none` is the word for no number.
template <typename Integer>
ConfigOption whole_option(std::optional<Integer>& value, std::int64_t least, std::int64_t most,
                          const std::string& none) {
    ConfigOption option =
        whole_option(least, most, [&value](std::int64_t number) { value = static_cast<Integer>(number); });
    option.get = [&value] { return std::to_string(value.value_or(0)); };
    return or_word(
        option, none, [&value] { value.reset(); }, [&value] { return !value; });
}

// For an enum with `names_of`.
template <typename Enum>
ConfigOption enum_option(Enum& value) {
    ConfigOption option =
        word_option(names_of<Enum>, [&value](std::size_t index) { value = static_cast<Enum>(index); });
    option.get = [&value] { return std::string{name_of(value)}; };
    return option;
}

// rules, ice, team_size, periods, period_seconds, overtime_seconds, goalie and bots.
[[nodiscard]] ConfigOptions match_options(MatchSettings& settings);

}  // namespace bankshot
