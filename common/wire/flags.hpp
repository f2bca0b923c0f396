#pragma once

#include <vector>

#include "common/cli/command_line.hpp"
#include "common/wire/settings.hpp"
#include "common/wire/text.hpp"

// Options for what travels on the wire, held to its limits: names, passwords and settings. A program that
// includes this links bankshot::flags.
namespace bankshot {

// For an enum with `names_of`, or an optional one.
template <typename Field>
Option word_option(const std::string& key, Field& field, const std::string& help) {
    return value_option(key, words_for<Field>(), field, help);
}

// For a name that others will see. It is cleaned, and refused if it is over the limit.
inline Option text_option(const std::string& key, TextLimit limit, std::string& value,
                          const std::string& help) {
    const auto read = [&value, limit](const std::string& text) {
        const auto clean = clean_text(text, limit);
        value = clean.value_or("");
        return clean.has_value();
    };
    const std::string wanted = "UTF-8 text of at most " + std::to_string(limit.characters) +
                               " characters and " + std::to_string(limit.bytes) + " bytes";
    return {key, help, Option::Kind::Text, "TEXT", wanted, value, read};
}

inline Option password_option(const std::string& key, std::string& password, const std::string& help) {
    const auto read = [&password](const std::string& text) {
        return (password = text).size() <= max_password_bytes;
    };
    const std::string wanted = "at most " + std::to_string(max_password_bytes) + " bytes";
    return {key, help, Option::Kind::Secret, "SECRET", wanted, password.empty() ? "" : "(hidden)", read};
}

// A pair such as home_bots and away_bots gives --bots, which sets both, and then --away-bots.
template <typename Owner>
Option setting_option(const Setting<Owner>& setting, Owner& owner) {
    const std::string key{setting.key};
    const std::string help{setting.help};
    const ChooseValue choose = [&setting, &owner](AllowedValues::Value value) { setting.set(owner, value); };
    if (setting.is_switch()) return switch_option(key, setting.get(owner) == 1, choose, help);
    const bool home = key.starts_with("home_");
    if (!home && !key.starts_with("away_"))
        return value_option(key, setting.allowed, setting.get(owner), choose, help);

    const std::string stem = key.substr(key.find('_') + 1);
    const Setting<Owner>& other = setting_named<Owner>((home ? "away_" : "home_") + stem);
    if (home) {
        const auto choose_both = [choose, &other, &owner](AllowedValues::Value value) {
            choose(value);
            other.set(owner, value);
        };
        return value_option(stem, setting.allowed, setting.get(owner), choose_both, help);
    }
    const auto choose_or_copy = [choose, &other, &owner](AllowedValues::Value value) {
        choose(value ? value : other.get(owner));
    };
    return value_option(key, AllowedValues::one_of(setting.allowed.words, "same"),
                        setting.get(owner) == other.get(owner) ? std::nullopt : setting.get(owner),
                        choose_or_copy, help);
}

template <typename Owner>
std::vector<Option> setting_options(Owner& owner) {
    std::vector<Option> options;
    for (const Setting<Owner>& setting : settings_of<Owner>())
        options.push_back(setting_option(setting, owner));
    return options;
}

}  // namespace bankshot
