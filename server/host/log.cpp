#include "server/host/log.hpp"

#include <algorithm>
#include <array>

namespace bankshot {

std::string in_quotes(std::string_view name) {
    // The last eight look like the first.
    constexpr std::array<std::string_view, 10> marks{"'",      "\\",     "`",      "\u00B4", "\u02BC",
                                                     "\u2018", "\u2019", "\u201B", "\u2032", "\uFF07"};
    std::string text = "'";
    while (!name.empty()) {
        const auto mark = std::find_if(marks.begin(), marks.end(),
                                       [name](std::string_view one) { return name.starts_with(one); });
        const bool like_an_address = name[0] == '(' && name.find_first_of(".:") < name.find(')');
        const std::string_view part = name.substr(0, mark == marks.end() ? 1 : mark->size());
        name.remove_prefix(part.size());
        if (mark == marks.end() && !like_an_address) {
            text += part;
            continue;
        }
        for (const char byte : part) text += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
    }
    return text + "'";
}

}  // namespace bankshot
