#include "client/play/settings_file.hpp"

#include <array>
#include <cmath>
#include <fstream>
#include <functional>
#include <sstream>
#include <type_traits>
#include <utility>

#include <fmt/format.h>
#include <toml++/toml.h>

#include "common/game/jersey.hpp"
#include "common/lab/drill.hpp"
#include "common/os/files.hpp"
#include "common/os/stored_file.hpp"
#include "common/wire/settings.hpp"
#include "common/wire/text.hpp"

namespace bankshot {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t format_version = 1;
constexpr std::uintmax_t max_file_bytes = 1 << 20;

// What a value in the file should have been.
struct Expected {
    std::string what;
};

// One setting as the file holds it. Each function below makes one kind, and so says once how that kind is
// written, read and checked.
struct Field {
    toml::array value;                            // of one item, which may be of any type
    std::function<void(const toml::node&)> read;  // changes the setting, or throws Expected
};

// An array in braces would be copied, and not wrapped.
template <typename Value>
toml::array only(Value value) {
    toml::array values;
    values.push_back(std::move(value));
    return values;
}

template <typename Value>
Value exactly(const toml::node& node) {
    if (const auto value = node.value_exact<Value>()) return *value;
    throw Expected{std::is_same_v<Value, bool> ? "true or false" : "text in quotes"};
}

std::string word_in(const toml::node& node) {
    return plain_word(node.value_or(std::string{}));
}

template <typename Value>
Field field_of(Value& value) {
    return {only(value), [&value](const toml::node& node) { value = exactly<Value>(node); }};
}

Field field_of(Field field) {
    return field;
}

Field field_of(std::vector<Address>& servers) {
    toml::array invites;
    for (const Address& server : servers) invites.push_back(to_invite(server));
    const auto read = [&servers](const toml::node& node) {
        const std::string list = fmt::format("a list of up to {} addresses", max_recent_servers);
        if (!node.is_array() || node.as_array()->size() > max_recent_servers) throw Expected{list};
        std::vector<Address> addresses;
        try {
            for (const toml::node& text : *node.as_array()) addresses.push_back(parse_address(word_in(text)));
        } catch (const std::invalid_argument&) {
            throw Expected{list};
        }
        servers = std::move(addresses);
    };
    return {only(invites), read};
}

Field name_field(std::string& name) {
    const auto read = [&name](const toml::node& node) {
        if (!clean_text(exactly<std::string>(node), name_limit))
            throw Expected{fmt::format("at most {} characters and {} bytes long", name_limit.characters,
                                       name_limit.bytes)};
        name = exactly<std::string>(node);
    };
    return {only(name), read};
}

// A number or a word.
Field choice(const AllowedValues& allowed, AllowedValues::Value now,
             const std::function<void(AllowedValues::Value)>& choose) {
    const auto read = [allowed, choose](const toml::node& node) {
        const auto number = node.is_number() ? node.value<std::int64_t>() : std::nullopt;
        const auto value = allowed.parse(number ? std::to_string(*number) : word_in(node));
        if (!value) throw Expected{allowed.wanted()};
        choose(*value);
    };
    return {now && allowed.words.empty() ? only(*now) : only(allowed.spell(now)), read};
}

template <typename Number>
Field whole(Number& number, const AllowedValues& allowed) {
    return choice(allowed, value_of(number),
                  [&number](AllowedValues::Value value) { assign_value(number, value); });
}

// A share of one, which the file holds as a whole percentage.
Field percent(double& share, const AllowedValues& allowed) {
    return choice(allowed, std::lround(share * 100), [&share](AllowedValues::Value value) {
        share = static_cast<double>(value.value_or(0)) / 100;
    });
}

Field match_field(MatchSettings& match, const Setting<MatchSettings>& setting) {
    const auto choose = [&](AllowedValues::Value value) { setting.set(match, value); };
    if (!setting.is_switch()) return choice(setting.allowed, setting.get(match), choose);
    return {only(setting.get(match) == 1),
            [choose](const toml::node& node) { choose(value_of(exactly<bool>(node))); }};
}

Field binding_field(Bindings& bindings, Scheme scheme, Action action) {
    toml::array bound;
    for (const KeyOrButton control : bindings.of(scheme, action)) bound.push_back(name_of_control(control));
    const auto read = [&bindings, scheme, action](const toml::node& node) {
        const toml::array names = node.is_array() ? *node.as_array() : toml::array{word_in(node)};
        Binding binding;
        for (const toml::node& name : names) {
            if (const auto control = control_named(scheme, word_in(name))) binding.push_back(*control);
        }
        if (binding.size() != names.size() || binding.size() > max_controls_per_action) {
            throw Expected{fmt::format("a list of up to {} names of {}", max_controls_per_action,
                                       scheme == Scheme::Pad ? "pad buttons" : "keys")};
        }
        bindings.set(scheme, action, binding);
    };
    return {only(bound), read};
}

using Fields = std::vector<std::pair<std::string, Field>>;

// The whole format: every key, and the setting that it holds.
Fields fields_of(Settings& settings) {
    Fields fields;
    const auto visit = [&](std::string key, auto&& setting) {
        fields.emplace_back(std::move(key), field_of(std::forward<decltype(setting)>(setting)));
    };
    const auto visit_match = [&](const char* table, MatchSettings& match) {
        for (const Setting<MatchSettings>& setting : settings_of<MatchSettings>())
            visit(fmt::format("{}.{}", table, setting.key), match_field(match, setting));
    };
    visit("name", name_field(settings.names[0]));
    for (std::size_t seat = 1; seat < max_seats; ++seat)
        visit(fmt::format("sofa.name_{}", seat + 1), name_field(settings.names[seat]));
    for (std::size_t seat = 0; seat < max_seats; ++seat)
        visit(seat == 0 ? "number" : fmt::format("sofa.number_{}", seat + 1),
              whole(settings.numbers[seat], {0, max_shirt_number, "none"}));
    visit("name_asked", settings.name_asked);
    visit("tutorial_seen", settings.tutorial_seen);
    visit("sound.volume", percent(settings.volumes.overall, {0, 100}));
    visit("sound.crowd", percent(settings.volumes.crowd, {0, 100}));
    visit("sound.effects", percent(settings.volumes.effects, {0, 100}));
    visit("display.text_size", percent(settings.text_size, {min_text_size_pct, max_text_size_pct}));
    visit("display.full_screen", settings.full_screen);
    visit("display.vertical_sync", settings.vertical_sync);
    visit("display.reduced_motion", settings.reduced_motion);
    visit("display.whole_rink", settings.whole_rink);
    visit("watching.goal_replays", settings.goal_replays);
    visit("watching.keep_replays", settings.keep_replays);
    visit("watching.streamer", settings.streamer);
    visit("network.interpolate_others", settings.interpolate_others);
    visit("network.graph", settings.net_graph);
    visit("network.last_address", settings.last_address);
    visit("network.recent_servers", settings.recent_servers);
    visit("play.keep_to_one_skater", settings.controls.keep_to_one_skater);
    visit("pads.dead_zone", percent(settings.controls.dead_zone, {min_dead_zone_pct, max_dead_zone_pct}));
    visit("pads.swap_sticks", settings.controls.swap_sticks);
    visit("pads.rumble", settings.controls.rumble);
    visit_match("quick_play", settings.quick_play);
    for (std::size_t seat = 0; seat < max_seats; ++seat) {
        Levels& levels = settings.quick_play_levels[seat];
        visit(fmt::format("quick_play.handicap_{}", seat + 1),
              whole(levels.handicap, {0, max_handicap, "new"}));
        visit(fmt::format("quick_play.bot_step_{}", seat + 1), whole(levels.bot_step, {1, max_bot_step}));
    }
    visit("host.port", whole(settings.host_port, {min_port, max_port}));
    visit("host.public_address", settings.host_address);
    visit("host.stun", settings.host_stun);
    visit_match("host", settings.hosted);
    for (std::size_t rules = 0; rules < settings.drill_bests.size(); ++rules) {
        for (std::size_t drill = 0; drill < names_of<DrillKind>.size(); ++drill)
            visit(fmt::format("drills.{}.{}", names_of<RuleSet>[rules], names_of<DrillKind>[drill]),
                  whole(settings.drill_bests[rules].at(drill), {0, 999}));
    }
    constexpr std::array skaters_tables{"keyboard_and_mouse", "keyboard_alone", "pad"};
    for (const Scheme scheme : bindable_schemes) {
        for (const Action action : all_actions()) {
            const bool shared = scheme != Scheme::Pad && !is_skaters(action);
            if (shared && scheme == Scheme::Keys) continue;
            const char* table = shared ? "keyboard" : skaters_tables[static_cast<std::size_t>(scheme)];
            visit(fmt::format("bindings.{}.{}", table, words_of(action).key),
                  binding_field(settings.controls.bindings, scheme, action));
        }
    }
    return fields;
}

void put(toml::table& table, std::string_view key, const toml::node& value) {
    const std::size_t dot = key.find('.');
    const std::string_view head = key.substr(0, dot);
    if (dot == std::string_view::npos) {
        table.insert_or_assign(head, value);
        return;
    }
    table.emplace(head, toml::table{});
    put(*table[head].as_table(), key.substr(dot + 1), value);
}

// Our keys could not be written beneath such a value without losing it.
void expect_tables(const toml::table& table) {
    Settings any;
    for (const auto& [key, field] : fields_of(any)) {
        for (std::size_t dot = key.find('.'); dot != std::string::npos; dot = key.find('.', dot + 1)) {
            const toml::node* node = table.at_path(key.substr(0, dot)).node();
            if (node == nullptr || node->is_table()) continue;
            throw std::runtime_error{
                fmt::format("line {}: {} must be a table", node->source().begin.line, key.substr(0, dot))};
        }
    }
}

// Throws std::runtime_error with the cause.
toml::table parse(const fs::path& path) {
    if (is_missing(path)) return {};
    if (fs::file_size(path) > max_file_bytes) throw std::runtime_error{"it is larger than 1 MiB"};
    std::ifstream file{path, std::ios::binary};
    if (!file) throw std::runtime_error{"it cannot be opened"};
    try {
        toml::table table = toml::parse(file);
        expect_tables(table);
        return table;
    } catch (const toml::parse_error& error) {
        throw std::runtime_error{fmt::format("line {}: {}", error.source().begin.line, error.description())};
    }
}

toml::table parse_or_set_aside(const fs::path& path) {
    try {
        return parse(path);
    } catch (const std::runtime_error&) {
        set_aside(path, "broken", Original::Stays);
        return {};
    }
}

}  // namespace

SettingsFile::SettingsFile(fs::path path) : path_{std::move(path)} {
    toml::table table;
    try {
        table = parse(path_);
    } catch (const std::runtime_error& error) {
        problems_.push_back(
            fmt::format("{} is broken: {}. The defaults are in use. When you next change a setting, the file "
                        "is kept under a name ending in .broken and a number.",
                        path_to_utf8(path_), error.what()));
    }
    for (const auto& [key, field] : fields_of(stored_)) {
        const toml::node* node = table.at_path(key).node();
        try {
            if (node != nullptr) field.read(*node);
        } catch (const Expected& expected) {
            problems_.push_back(fmt::format("{}, line {}: {} must be {}. Its default is in use.",
                                            path_to_utf8(path_), node->source().begin.line, key,
                                            expected.what));
        }
    }
}

void SettingsFile::save(const Settings& settings) {
    Settings wanted = settings;
    const Fields before = fields_of(stored_);
    const Fields after = fields_of(wanted);
    try {
        toml::table table = parse_or_set_aside(path_);
        table.emplace("version", format_version);
        for (std::size_t index = 0; index < after.size(); ++index) {
            const auto& [key, field] = after[index];
            if (field.value != before[index].second.value || !table.at_path(key))
                put(table, key, field.value[0]);
        }
        std::ostringstream text;
        text << toml::toml_formatter{table, toml::format_flags::allow_unicode_strings} << '\n';
        replace_private_file(path_, text.str(), Outlasts::Process);
    } catch (const std::system_error& error) {
        throw std::runtime_error{fmt::format("Settings could not be saved to {}: {}.", path_to_utf8(path_),
                                             error.code().message())};
    }
    stored_ = settings;
}

}  // namespace bankshot
