#include "server/host/config_option.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace bankshot {
namespace {

constexpr TextLimit quoted_limit{200, 600};

std::string_view without_spaces(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::optional<std::int64_t> read_whole(std::string_view text, std::int64_t least, std::int64_t most) {
    text = without_spaces(text);
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size() || value < least || value > most)
        return std::nullopt;
    return value;
}

std::optional<std::size_t> read_word(std::string_view text, std::span<const std::string_view> words) {
    const auto lower = [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    };
    for (std::size_t index = 0; index < words.size(); ++index) {
        if (std::ranges::equal(without_spaces(text), words[index], {}, lower)) return index;
    }
    return std::nullopt;
}

template <typename Level>
ConfigOption both_teams_option(PerTeam<Level>& levels) {
    ConfigOption option = word_option(names_of<Level>, [&levels](std::size_t index) {
        levels.home = levels.away = static_cast<Level>(index);
    });
    option.get = [&levels] { return std::string{name_of(levels.home)}; };
    return option;
}

ConfigOption ice_option(std::optional<Ice>& ice) {
    ConfigOption option =
        word_option(names_of<Ice>, [&ice](std::size_t index) { ice = static_cast<Ice>(index); });
    option.get = [&ice] { return std::string{name_of(ice.value_or(Ice::Standard))}; };
    return or_word(
        option, "auto", [&ice] { ice.reset(); }, [&ice] { return !ice; });
}

}  // namespace

std::string ConfigOption::flag() const {
    std::string flag = "--" + key;
    std::ranges::replace(flag, '_', '-');
    return flag;
}

std::string ConfigOption::complaint(std::string_view name, std::string_view text) const {
    const auto shown = kind == Kind::Secret ? std::nullopt : clean_text(text, quoted_limit);
    return fmt::format("{} must be {}{}", name, wanted, shown ? ", not '" + *shown + "'" : "");
}

std::filesystem::path path_from_words(const std::string& text) {
    return std::u8string{text.begin(), text.end()};
}

ConfigOption named(std::string key, ConfigOption option, std::string help) {
    option.key = std::move(key);
    option.help = std::move(help);
    return option;
}

ConfigOption text_option(std::string& value, TextLimit limit) {
    const auto set = [&value, limit](const std::string& text) {
        const auto clean = clean_text(text, limit);
        if (clean) value = *clean;
        return clean.has_value();
    };
    return {.shape = "TEXT",
            .wanted = fmt::format("UTF-8 text of at most {} characters and {} bytes", limit.characters,
                                  limit.bytes),
            .set = set,
            .get = [&value] { return value; }};
}

ConfigOption secret_option(std::string& value) {
    const auto set = [&value](const std::string& text) {
        if (text.size() > max_password_bytes) return false;
        value = text;
        return true;
    };
    return {.kind = ConfigOption::Kind::Secret,
            .shape = "TEXT",
            .wanted = fmt::format("at most {} bytes", max_password_bytes),
            .set = set,
            .get = [&value] { return value.empty() ? "" : "(hidden)"; }};
}

ConfigOption switch_option(bool& value) {
    static constexpr std::array<std::string_view, 8> words{"false", "true", "no", "yes",
                                                           "off",   "on",   "0",  "1"};
    return {.kind = ConfigOption::Kind::Switch,
            .wanted = "true or false",
            .set = word_option(words, [&value](std::size_t index) { value = index % 2 == 1; }).set,
            .get = [&value] { return value ? "true" : "false"; }};
}

ConfigOption whole_option(std::int64_t least, std::int64_t most, std::function<void(std::int64_t)> set) {
    return {.kind = ConfigOption::Kind::Whole,
            .shape = fmt::format("{}..{}", least, most),
            .wanted = fmt::format("a whole number from {} to {}", least, most),
            .set = [least, most, set = std::move(set)](const std::string& text) {
                const auto number = read_whole(text, least, most);
                if (number) set(*number);
                return number.has_value();
            }};
}

ConfigOption word_option(std::span<const std::string_view> words, std::function<void(std::size_t)> set) {
    return {.shape = fmt::format("{}", fmt::join(words, "|")),
            .wanted = fmt::format("one of {}", fmt::join(words, ", ")),
            .set = [words, set = std::move(set)](const std::string& text) {
                const auto index = read_word(text, words);
                if (index) set(*index);
                return index.has_value();
            }};
}

ConfigOption or_word(ConfigOption option, const std::string& word, const std::function<void()>& choose,
                     const std::function<bool()>& is_chosen) {
    option.word = word;
    option.shape = word + "|" + option.shape;
    option.wanted += ", or " + word;
    option.set = [word, choose, set = option.set](const std::string& text) {
        if (!read_word(text, std::array<std::string_view, 1>{word})) return set(text);
        choose();
        return true;
    };
    option.get = [word, is_chosen, get = option.get] { return is_chosen() ? word : get(); };
    return option;
}

ConfigOptions match_options(MatchSettings& settings) {
    return {
        named("rules", enum_option(settings.rule_set), "Under aerial rules the puck has height"),
        named("ice", ice_option(settings.ice), "auto is standard for classic rules, and chopped for aerial"),
        named("team_size", whole_option(settings.team_size, 1, max_team_size, "auto"),
              "Skaters a side; auto is 3, growing with the people present"),
        named("periods", whole_option(settings.periods, 1, max_periods), "Periods in a match"),
        named("period_seconds", whole_option(settings.period_seconds, 1, max_period_seconds),
              "Length of a period"),
        named("overtime_seconds", whole_option(settings.overtime_seconds, 0, max_period_seconds, "unlimited"),
              "Limit on sudden death; with 0 a draw stands"),
        named("goalie", both_teams_option(settings.goalies), "Both goalies' level"),
        named("bots", both_teams_option(settings.bots), "Level of the bots in places without a person"),
    };
}

}  // namespace bankshot
