#include "common/wire/text.hpp"

#include <array>
#include <cstdlib>
#include <memory>
#include <unordered_map>

#include <fmt/format.h>
#include <utf8proc.h>

namespace bankshot {
namespace {

const utf8proc_uint8_t* as_utf8(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

struct Character {
    utf8proc_int32_t code = 0;
    std::string_view bytes;
};

// The text must be valid and not empty.
Character first_character(std::string_view text) {
    Character character;
    const auto size =
        utf8proc_iterate(as_utf8(text), static_cast<utf8proc_ssize_t>(text.size()), &character.code);
    character.bytes = text.substr(0, static_cast<std::size_t>(size));
    return character;
}

bool is_blank(utf8proc_int32_t code) {
    constexpr utf8proc_int32_t blank_braille = 0x2800;
    const utf8proc_category_t category = utf8proc_category(code);
    return category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_ZL ||
           category == UTF8PROC_CATEGORY_ZP || category == UTF8PROC_CATEGORY_CC || code == blank_braille;
}

// Each entry is a plain character, and then those that fonts draw like it. The sigmas are there because
// normalising makes them of the lunate sigma, which is drawn as a C.
constexpr std::array look_alikes{
    "AАΑᎪꓮ",  "BВΒᏴꓐⲂ",     "CСΣᏟꓚⲤ",  "DᎠꓓ",  "EЕΕᎬꓰ",      "FϜꓝ",    "GԌᏀꓖ",   "HНΗҺᎻꓧⲎ", "JЈͿᎫꓙ",
    "KКΚᏦꓗⲔ", "LᏞꓡ",        "MМΜϺᎷꓟⲘ", "NΝꓠⲚ", "O0ОΟՕꓳⲞⵔ〇", "PРΡᏢꓑⲢ", "QԚ",     "RᎡꓣ",     "SЅՏᏚꓢ",
    "TТΤᎢꓔⲦ", "UՍꓴ",        "VѴᏙꓦ",    "WԜᎳꓪ", "XХΧꓫⲬ",      "YУΥҮꓬⲨ", "ZΖᏃꓜ",   "aаαɑ",    "bЬ",
    "cсςᴄⲥ",  "dԁ",         "eеҽ℮",    "gɡց",  "hһհ",        "iіιıɩ",  "jјϳȷ",   "kкκ",     "lI1|ІΙӀӏǀꓲⲒⵏƖ∣",
    "nոηп",   "oоοօᴏⲟဝ०๐ჿ", "pрρⲣ",    "qԛզ",  "rгᴦⲅ",       "sѕꜱ",    "uυս",    "vνѵᴠ",    "wԝѡᴡ",
    "xхχ×",   "yуүγ",       "zᴢ",      "3З",   "4Ч",         "6б",     "-‐‒–—−", "'‘’`ʼ"};

std::string_view plain_form(std::string_view character) {
    static const auto plain_forms = [] {
        std::unordered_map<std::string_view, std::string_view> forms;
        for (const std::string_view group : look_alikes) {
            for (std::string_view rest = group; !rest.empty();) {
                const std::string_view alike = first_character(rest).bytes;
                forms[alike] = group.substr(0, 1);
                rest.remove_prefix(alike.size());
            }
        }
        return forms;
    }();
    const auto plain = plain_forms.find(character);
    return plain != plain_forms.end() ? plain->second : character;
}

// None if the text is not UTF-8.
std::optional<std::string> normalised(std::string_view text, int options) {
    utf8proc_uint8_t* mapped = nullptr;
    const auto size = utf8proc_map(as_utf8(text), static_cast<utf8proc_ssize_t>(text.size()), &mapped,
                                   static_cast<utf8proc_option_t>(UTF8PROC_STABLE | options));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner{mapped, &std::free};
    if (size < 0) return std::nullopt;
    return std::string{reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(size)};
}

constexpr utf8proc_int32_t non_joiner = 0x200C;
constexpr utf8proc_int32_t joiner = 0x200D;
constexpr utf8proc_int32_t in_color = 0xFE0F;  // makes an emoji of the sign before it

bool is_emoji(utf8proc_int32_t code) {
    const bool skin_tone = code >= 0x1F3FB && code <= 0x1F3FF;
    return skin_tone || utf8proc_get_property(code)->boundclass == UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC;
}

// From Arabic to Sinhala. Persian and the Indian scripts spell with joiners.
bool has_joining_forms(utf8proc_int32_t code) {
    return code >= 0x0600 && code <= 0x0DFF && !utf8proc_get_property(code)->ignorable;
}

// Whether an invisible character changes how its neighbours are drawn.
bool shapes(utf8proc_int32_t before, utf8proc_int32_t code, utf8proc_int32_t after) {
    constexpr utf8proc_int32_t keycap = 0x20E3;
    if (code == in_color) return is_emoji(before) || (before > ' ' && before <= '9' && after == keycap);
    if (code == joiner && (is_emoji(before) || before == in_color) && is_emoji(after)) return true;
    return (code == joiner || code == non_joiner) && has_joining_forms(before) && has_joining_forms(after);
}

// The flags of England, Scotland and Wales: a black flag, and then the country in invisible letters.
constexpr std::array<std::string_view, 3> spelled_flags{
    "\U0001F3F4\U000E0067\U000E0062\U000E0065\U000E006E\U000E0067\U000E007F",
    "\U0001F3F4\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F",
    "\U0001F3F4\U000E0067\U000E0062\U000E0077\U000E006C\U000E0073\U000E007F"};

std::string without_idle_invisibles(std::string_view text) {
    std::string kept;
    for (utf8proc_int32_t before = 0; !text.empty();) {
        Character character = first_character(text);
        for (const std::string_view flag : spelled_flags) {
            if (text.starts_with(flag)) character.bytes = flag;
        }
        text.remove_prefix(character.bytes.size());
        if (utf8proc_get_property(character.code)->ignorable &&
            !shapes(before, character.code, text.empty() ? 0 : first_character(text).code))
            continue;
        kept += character.bytes;
        before = character.code;
    }
    return kept;
}

// NFC, with only those invisible characters that shape an emoji or a word. None if the text is not UTF-8.
std::optional<std::string> composed_form(std::string_view text) {
    // Taking one out can bring a letter and its accent together, which can leave another with nothing to
    // join.
    for (auto composed = normalised(text, UTF8PROC_COMPOSE); composed;) {
        const std::string kept = without_idle_invisibles(*composed);
        if (kept.size() == composed->size()) return composed;
        composed = normalised(kept, UTF8PROC_COMPOSE);
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::string> clean_text(std::string_view text, TextLimit limit) {
    // Cleaning can shorten text, but far too much of it is not worth the work.
    if (text.size() > 4 * limit.bytes) return std::nullopt;
    const auto composed = composed_form(text);
    if (!composed) return std::nullopt;

    std::string clean;
    bool gap = false;
    for (std::string_view rest = *composed; !rest.empty();) {
        const Character character = first_character(rest);
        rest.remove_prefix(character.bytes.size());
        if (is_blank(character.code)) {
            gap = !clean.empty();
            continue;
        }
        if (gap) clean += ' ';
        gap = false;
        clean += character.bytes;
    }
    return clip_text(clean, limit).size() == clean.size() ? std::optional{clean} : std::nullopt;
}

std::string room_name(std::string_view text) {
    std::string name;
    for (std::string_view rest = text; !rest.empty();) {
        const Character character = first_character(rest);
        rest.remove_prefix(character.bytes.size());
        if (utf8proc_get_property(character.code)->ignorable) continue;
        const utf8proc_category_t category = utf8proc_category(character.code);
        if (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_PC) {
            std::array<utf8proc_uint8_t, 4> bytes{};
            name.append(bytes.begin(),
                        bytes.begin() + utf8proc_encode_char(utf8proc_tolower(character.code), bytes.data()));
        } else if (!name.empty() && !name.ends_with('-')) {
            name += '-';
        }
    }
    // A few letters are longer in lower case, and a few join with an accent only then.
    name = clean_text(name, {name.size(), 2 * name.size()}).value_or(name);
    name.resize(clip_text(name, name_limit).size());
    if (name.ends_with('-')) name.pop_back();
    return name;
}

std::string look_of(std::string_view text) {
    // This undoes wide, bold and other styled letters, and parts a letter from its accent.
    const std::string parted =
        normalised(text, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_IGNORE).value_or("");
    std::string look;
    for (std::string_view rest = parted; !rest.empty();) {
        const Character character = first_character(rest);
        rest.remove_prefix(character.bytes.size());
        // In small type, "rn" is an "m".
        if (!is_blank(character.code)) look += character.code == 'm' ? "rn" : plain_form(character.bytes);
    }
    return look;
}

std::string fold_case(std::string_view text) {
    std::string folded = normalised(text, UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD).value_or(std::string{text});
    // Turkish pairs I with a dotless i, and i with a dotted I. A name does not say its language, so all four
    // are one letter.
    for (const std::string_view turkish : {"\u0131", "i\u0307"}) {
        for (auto at = folded.find(turkish); at != std::string::npos; at = folded.find(turkish, at))
            folded.replace(at, turkish.size(), "i");
    }
    return folded;
}

bool same_name(std::string_view one, std::string_view other) {
    return look_of(one) == look_of(other) || look_of(fold_case(one)) == look_of(fold_case(other));
}

std::string_view clip_text(std::string_view text, TextLimit limit) {
    std::size_t size = 0;
    std::size_t whole = 0;  // up to the last gap between graphemes, so that no emoji is cut in two
    utf8proc_int32_t before = 0;
    utf8proc_int32_t state = 0;
    for (std::size_t characters = 0; size < text.size(); ++characters) {
        const Character character = first_character(text.substr(size));
        if (size > 0 && utf8proc_grapheme_break_stateful(before, character.code, &state)) whole = size;
        if (characters == limit.characters || size + character.bytes.size() > limit.bytes)
            return text.substr(0, whole > 0 ? whole : size);
        size += character.bytes.size();
        before = character.code;
    }
    return text;
}

std::string minutes_and_seconds(std::int32_t seconds) {
    if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

}  // namespace bankshot
