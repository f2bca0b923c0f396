#include "client/controls/menu_event.hpp"

#include <array>

#include <utf8proc.h>

namespace bankshot {
namespace {

// A layout with no Latin letters has its shortcuts where a US keyboard does.
char shortcut_letter(const KeyChanged& change) {
    if (change.letter != 0 || change.key > Key::Z) return change.letter;
    return static_cast<char>('a' + static_cast<int>(change.key));
}

std::optional<EditKind> edit_kind_of(const KeyChanged& change) {
    // Windows reports AltGr as Ctrl and Alt together, and that types a letter.
    switch (change.control && !change.alt ? shortcut_letter(change) : '\0') {
        case 'a': return EditKind::SelectAll;
        case 'c': return EditKind::Copy;
        case 'x': return EditKind::Cut;
        case 'v': return EditKind::Paste;
        default: break;
    }
    switch (change.key) {
        case Key::Left: return EditKind::Left;
        case Key::Right: return EditKind::Right;
        case Key::Home: return EditKind::Home;
        case Key::End: return EditKind::End;
        case Key::Backspace: return EditKind::Backspace;
        case Key::Delete: return EditKind::Delete;
        case Key::Insert: return change.shift ? std::optional{EditKind::Paste} : std::nullopt;
        default: return std::nullopt;
    }
}

}  // namespace

std::optional<TextEdit> text_edit_of(const WindowEvent& event) {
    if (const auto* pasted = std::get_if<TextPasted>(&event)) return TextEdit{.text = pasted->text};
    if (const auto* typed = std::get_if<TextTyped>(&event)) {
        std::array<utf8proc_uint8_t, 4> bytes{};
        const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(typed->character), bytes.data());
        return TextEdit{.text = {bytes.begin(), bytes.begin() + size}};
    }
    const auto* change = std::get_if<KeyChanged>(&event);
    const auto kind = change != nullptr && change->down ? edit_kind_of(*change) : std::nullopt;
    if (!kind) return std::nullopt;
    return TextEdit{.kind = *kind, .selects = change->shift, .by_word = change->control};
}

}  // namespace bankshot
