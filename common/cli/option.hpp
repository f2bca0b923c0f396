#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "common/cli/allowed_values.hpp"

namespace bankshot {

// One thing that a program can be told, whether by a flag, a variable or a key in a file. It refers to the
// value that it sets. Its errors say in one line what it takes, which CLI11's own validators do not.
struct Option {
    enum class Kind : std::uint8_t {
        Text,
        Switch,
        Number,
        NumberOrWord,
        Secret,  // no error repeats it
        Path,    // in a file, it is relative to that file
        List,    // its flag may be repeated
    };

    std::string key;  // such as max_rooms
    std::string help;
    Kind kind = Kind::Text;
    std::string shape;                             // for --help, such as 1..9
    std::string wanted;                            // to follow "must be"
    std::string usual;                             // the value when this was made; empty: none is shown
    std::function<bool(const std::string&)> read;  // false if it refuses the text
    std::string group = "Options";                 // its heading in --help

    [[nodiscard]] bool takes_number() const { return kind == Kind::Number || kind == Kind::NumberOrWord; }
    // Such as --max-rooms.
    [[nodiscard]] std::string flag() const;
    // Why `read` refused this text, to follow the option's name.
    [[nodiscard]] std::string refusal(std::string text) const;
};

using ChooseValue = std::function<void(AllowedValues::Value)>;

[[nodiscard]] Option value_option(const std::string& key, const AllowedValues& allowed,
                                  AllowedValues::Value usual, const ChooseValue& choose,
                                  const std::string& help);

template <typename Field>
[[nodiscard]] Option value_option(const std::string& key, const AllowedValues& allowed, Field& field,
                                  const std::string& help) {
    const auto choose = [&field](AllowedValues::Value value) { assign_value(field, value); };
    return value_option(key, allowed, value_of(field), choose, help);
}

// Is given true, yes, on or 1, or one of their opposites.
[[nodiscard]] Option switch_option(const std::string& key, bool usual, const ChooseValue& choose,
                                   const std::string& help);
[[nodiscard]] Option switch_option(const std::string& key, bool& field, const std::string& help);

// A decimal number within limits. Not-a-number is within none.
[[nodiscard]] Option real_option(const std::string& key, double min, double max, double& field,
                                 const std::string& help);

}  // namespace bankshot
