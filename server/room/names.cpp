#include "server/room/names.hpp"

#include <cctype>

#include "common/game/bot_names.hpp"
#include "common/wire/text.hpp"

namespace bankshot {
namespace {

bool passes_for_a_bot(const std::string& name) {
    const auto lower_look = [](const std::string& text) {
        std::string look = look_of(text);
        for (char& byte : look) byte = static_cast<char>(std::tolower(static_cast<unsigned char>(byte)));
        return look;
    };
    const std::string look = lower_look(name);
    for (Slot slot = 0; slot < slot_count; ++slot) {
        if (look == lower_look(numbered_bot(slot)) || look == lower_look(bot_name(slot))) return true;
    }
    return look == lower_look(goalie_name(Team::Home)) || look == lower_look(goalie_name(Team::Away));
}

}  // namespace

std::string with_suffix(const std::string& name, const std::string& suffix) {
    const TextLimit stem_limit{name_limit.characters - suffix.size(), name_limit.bytes - suffix.size()};
    return *clean_text(std::string{clip_text(name, stem_limit)} + suffix, name_limit);
}

std::string distinct_name(const std::string& wished, const std::unordered_set<std::string>& taken) {
    const std::string stem = passes_for_a_bot(wished) ? with_suffix(wished, " (player)") : wished;
    std::string name = stem;
    // "Bot" must not become "Bot 3".
    for (int number = 2; taken.contains(look_of(name)) || passes_for_a_bot(name); ++number)
        name = with_suffix(stem, " " + std::to_string(number));
    return name;
}

}  // namespace bankshot
