#include "common/cli/option.hpp"

#include <algorithm>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace bankshot {

std::string Option::flag() const {
    return "--" + CLI::detail::find_and_replace(key, "_", "-");
}

std::string Option::refusal(std::string text) const {
    constexpr std::size_t max_quoted_bytes = 600;
    std::ranges::replace_if(
        text, [](unsigned char letter) { return letter < ' '; }, ' ');
    const bool shown = kind != Kind::Secret && text.size() <= max_quoted_bytes;
    return " must be " + wanted + (shown ? ", not '" + CLI::detail::trim_copy(text) + "'" : "");
}

Option value_option(const std::string& key, const AllowedValues& allowed, AllowedValues::Value usual,
                    const ChooseValue& choose, const std::string& help) {
    const auto read = [=](const std::string& text) {
        const auto value = allowed.parse(text);
        if (value) choose(*value);
        return value.has_value();
    };
    const Option::Kind number = allowed.none.empty() ? Option::Kind::Number : Option::Kind::NumberOrWord;
    return {key,
            help,
            allowed.words.empty() ? number : Option::Kind::Text,
            allowed.shape(),
            allowed.wanted(),
            allowed.spell(usual),
            read};
}

Option switch_option(const std::string& key, bool usual, const ChooseValue& choose, const std::string& help) {
    const auto read = [choose](const std::string& text) {
        const std::string word = plain_word(text);
        const bool on = word == "true" || word == "yes" || word == "on" || word == "1";
        choose(value_of(on));
        return on || word == "false" || word == "no" || word == "off" || word == "0";
    };
    return {key, help, Option::Kind::Switch, "", "true or false", usual ? "true" : "false", read};
}

Option switch_option(const std::string& key, bool& field, const std::string& help) {
    return switch_option(
        key, field, [&field](AllowedValues::Value value) { assign_value(field, value); }, help);
}

Option real_option(const std::string& key, double min, double max, double& field, const std::string& help) {
    const auto read = [min, max, &field](const std::string& text) {
        double number = 0;
        const bool good = CLI::detail::lexical_cast(text, number) && number >= min && number <= max;
        if (good) field = number;
        return good;
    };
    return {key, help, Option::Kind::Number, "NUMBER", fmt::format("a number from {} to {}", min, max),
            "",  read};
}

}  // namespace bankshot
