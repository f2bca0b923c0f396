#pragma once

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace bankshot {

// A word as people type it, in any letter case and with stray spaces, as we spell it.
inline std::string plain_word(std::string_view text) {
    std::string word{text.substr(0, text.find_last_not_of(" \t\r\n") + 1)};
    word.erase(0, word.find_first_not_of(" \t\r\n"));
    for (char& letter : word) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return word;
}

// The values that a setting or a flag may have, and how people spell them. A switch, a choice among words and
// a count are all a whole number here, so flags, files, the wire and screens each need only one way to handle
// them.
struct AllowedValues {
    using Value = std::optional<std::int64_t>;

    std::int64_t min = 0;
    std::int64_t max = 0;
    std::string_view none;                    // the word for having no value; empty: there must be one
    std::span<const std::string_view> words;  // for 0, 1 and so on; empty: it is written in digits

    static constexpr AllowedValues one_of(std::span<const std::string_view> names,
                                          std::string_view unset = {}) {
        return {0, static_cast<std::int64_t>(names.size()) - 1, unset, names};
    }

    [[nodiscard]] bool contains(Value value) const {
        return value ? *value >= min && *value <= max : !none.empty();
    }

    // Nothing if the text is no allowed value.
    [[nodiscard]] std::optional<Value> parse(std::string_view text) const {
        const std::string word = plain_word(text);
        if (!none.empty() && word == none) return Value{};
        std::int64_t number = std::find(words.begin(), words.end(), word) - words.begin();
        if (words.empty()) {
            const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
            if (error != std::errc{} || end != word.data() + word.size()) return std::nullopt;
        }
        return contains(number) ? std::optional<Value>{number} : std::nullopt;
    }

    [[nodiscard]] std::string spell(Value value) const {
        if (!value) return std::string{none};
        return words.empty() ? std::to_string(*value) : std::string{words[static_cast<std::size_t>(*value)]};
    }

    // For --help, such as auto|1..5.
    [[nodiscard]] std::string shape() const {
        return words.empty() ? listed("|") + (none.empty() ? "" : "|") + spell(min) + ".." + spell(max)
                             : listed("|");
    }

    // To follow "must be".
    [[nodiscard]] std::string wanted() const {
        if (!words.empty()) return "one of " + listed(", ");
        return "a whole number from " + spell(min) + " to " + spell(max) + (none.empty() ? "" : ", or ") +
               listed("");
    }

private:
    [[nodiscard]] std::string listed(std::string_view between) const {
        std::string list{none};
        for (std::int64_t value = min; value <= max && !words.empty(); ++value)
            list.append(list.empty() ? "" : between).append(spell(value));
        return list;
    }
};

// A bool, an enum or an integer, or an optional one, to and from such a number.
template <typename Field>
AllowedValues::Value value_of(const Field& field) {
    if constexpr (requires { field.has_value(); }) {
        return field ? value_of(*field) : std::nullopt;
    } else {
        return static_cast<std::int64_t>(field);
    }
}

template <typename Field>
void assign_value(Field& field, AllowedValues::Value value) {
    if constexpr (requires { field.has_value(); }) {
        field = value ? Field{static_cast<typename Field::value_type>(*value)} : std::nullopt;
    } else {
        field = static_cast<Field>(value.value_or(0));
    }
}

}  // namespace bankshot
