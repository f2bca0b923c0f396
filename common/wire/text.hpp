#pragma once

#include <charconv>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace bankshot {

struct TextLimit {
    std::size_t characters;
    std::size_t bytes;
};

// A dozen names must fit one message.
inline constexpr TextLimit name_limit{24, 64};
inline constexpr TextLimit team_name_limit{16, 48};
inline constexpr TextLimit server_name_limit{48, 128};
inline constexpr TextLimit chat_limit{200, 600};
inline constexpr TextLimit notice_limit{300, 900};
inline constexpr std::size_t max_password_bytes = 128;

// Text that is safe to show and to log: NFC, on one line, trimmed, with no control or invisible characters.
// None if it is not UTF-8, or is over the limit.
[[nodiscard]] std::optional<std::string> clean_text(std::string_view text, TextLimit limit);

// Clean text as it can stand in an invite: in lower case, with hyphens for spaces and signs.
[[nodiscard]] std::string room_name(std::string_view text);

// The same for two clean texts that a reader could take for each other, such as "Marco" with a Latin and with
// a Cyrillic a. It is for comparing, not for showing.
[[nodiscard]] std::string look_of(std::string_view text);

// The same for two clean texts that differ only in case, in any script. It is for comparing, and the league
// stores it, so what it gives must not change.
[[nodiscard]] std::string fold_case(std::string_view text);

// Whether two names differ only in case, or look alike.
[[nodiscard]] bool same_name(std::string_view one, std::string_view other);

// As much of the start of clean text as fits the limit.
[[nodiscard]] std::string_view clip_text(std::string_view text, TextLimit limit);

// "2:05", or "1:02:05" past an hour.
[[nodiscard]] std::string minutes_and_seconds(std::int32_t seconds);

// None unless all of the text is a number that the type holds.
template <typename Whole>
[[nodiscard]] std::optional<Whole> parse_whole(std::string_view text, int base = 10) {
    Whole value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional{value} : std::nullopt;
}

}  // namespace bankshot
