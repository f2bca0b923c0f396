#pragma once

#include <string>
#include <string_view>
#include <type_traits>

#include <fmt/format.h>

// Markup comes only from literals, and every string that is put into one is escaped, so a name cannot become
// markup by anyone's forgetting to escape it:
//
//   html("<td>{}</td>{}", "<b>", html("<td>{}</td>", 3))   gives   <td>&lt;b&gt;</td><td>3</td>
namespace bankshot {

struct Html {
    std::string markup;

    Html& operator+=(const Html& more) {
        markup += more.markup;
        return *this;
    }
};

// Safe between tags, and in an attribute that is quoted.
[[nodiscard]] inline std::string escaped(std::string_view text) {
    std::string safe;
    for (const char sign : text) {
        switch (sign) {
            case '&': safe += "&amp;"; break;
            case '<': safe += "&lt;"; break;
            case '>': safe += "&gt;"; break;
            case '"': safe += "&quot;"; break;
            case '\'': safe += "&#39;"; break;
            default: safe += sign;
        }
    }
    return safe;
}

template <typename Value>
using HtmlValue = std::conditional_t<std::is_arithmetic_v<Value>, Value, std::string>;

template <typename Value>
[[nodiscard]] HtmlValue<Value> html_value(const Value& value) {
    if constexpr (std::is_same_v<Value, Html>) {
        return value.markup;
    } else if constexpr (std::is_arithmetic_v<Value>) {
        return value;
    } else {
        return escaped(value);
    }
}

template <typename... Values>
[[nodiscard]] Html html(fmt::format_string<HtmlValue<Values>...> markup, const Values&... values) {
    return {fmt::format(markup, html_value(values)...)};
}

}  // namespace bankshot
