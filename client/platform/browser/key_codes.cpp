#include "client/platform/browser/key_codes.hpp"

#include <array>
#include <cctype>
#include <string>
#include <utility>

namespace bankshot {
namespace {

// The others are our own names in another spelling: "PageUp" is "page_up", and "KeyW" is "w".
constexpr std::array<std::pair<std::string_view, Key>, 16> unlike_our_names{{
    {"ShiftLeft", Key::LeftShift},
    {"ShiftRight", Key::RightShift},
    {"ControlLeft", Key::LeftControl},
    {"ControlRight", Key::RightControl},
    {"AltLeft", Key::LeftAlt},
    {"AltRight", Key::RightAlt},
    {"MetaLeft", Key::LeftSystem},
    {"MetaRight", Key::RightSystem},
    {"BracketLeft", Key::LeftBracket},
    {"BracketRight", Key::RightBracket},
    {"Quote", Key::Apostrophe},
    {"Backquote", Key::Grave},
    {"NumpadAdd", Key::NumpadPlus},
    {"NumpadSubtract", Key::NumpadMinus},
    {"NumpadEnter", Key::Enter},
    {"IntlBackslash", Key::Backslash},
}};

}  // namespace

std::optional<Key> key_with_code(std::string_view code) {
    for (const auto& [known, key] : unlike_our_names) {
        if (code == known) return key;
    }
    for (const std::string_view prefix : {"Key", "Digit", "Arrow"}) {
        if (code.starts_with(prefix)) code.remove_prefix(prefix.size());
    }
    std::string name;
    for (const char letter : code) {
        const auto is_small = [](char sign) { return sign >= 'a' && sign <= 'z'; };
        // The F of "F12" is a word's first letter, and its digits belong to it.
        if (name.size() > 1 && is_small(name.back()) && !is_small(letter)) name += '_';
        name += static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
    return key_named(name);
}

}  // namespace bankshot
