#include "client/play/settings_file.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <functional>
#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>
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

// A share of one, which the file holds as a whole percentage.
struct Percent {
    double& share;
    AllowedValues allowed;
};

// A number or a word.
struct Choice {
    AllowedValues allowed;
    AllowedValues::Value value;
    std::function<void(AllowedValues::Value)> choose;
    bool is_switch = false;
};

template <typename Field>
Choice whole(Field& field, const AllowedValues& allowed) {
    return {allowed, value_of(field), [&field](AllowedValues::Value value) { assign_value(field, value); }};
}

struct Name {
    std::string& text;
};

struct Controls {
    Bindings& bindings;
    Scheme scheme;
    Action action;
};

template <typename Visit>
void visit_match(const std::string& table, MatchSettings& match, Visit& visit) {
    for (const Setting<MatchSettings>& setting : settings_of<MatchSettings>()) {
        const auto choose = [&](AllowedValues::Value value) { setting.set(match, value); };
        visit(fmt::format("{}.{}", table, setting.key),
              Choice{setting.allowed, setting.get(match), choose, setting.is_switch()});
    }
}

template <typename Visit>
void visit_bindings(Bindings& bindings, Visit& visit) {
    constexpr std::array skaters_tables{"keyboard_and_mouse", "keyboard_alone", "pad"};
    for (const Scheme scheme : bindable_schemes) {
        for (const Action action : all_actions()) {
            const bool shared = scheme != Scheme::Pad && !is_skaters(action);
            if (shared && scheme == Scheme::Keys) continue;
            const char* table = shared ? "keyboard" : skaters_tables[static_cast<std::size_t>(scheme)];
            visit(fmt::format("bindings.{}.{}", table, words_of(action).key),
                  Controls{bindings, scheme, action});
        }
    }
}

// The whole format: every key, and the field that it holds.
template <typename Visit>
void visit_fields(Settings& settings, Visit visit) {
    visit("name", Name{settings.names[0]});
    for (std::size_t seat = 1; seat < max_seats; ++seat)
        visit(fmt::format("sofa.name_{}", seat + 1), Name{settings.names[seat]});
    for (std::size_t seat = 0; seat < max_seats; ++seat)
        visit(seat == 0 ? "number" : fmt::format("sofa.number_{}", seat + 1),
              whole(settings.numbers[seat], {0, max_shirt_number, "none"}));
    visit("name_asked", settings.name_asked);
    visit("tutorial_seen", settings.tutorial_seen);
    visit("sound.volume", Percent{settings.volumes.overall, {0, 100}});
    visit("sound.crowd", Percent{settings.volumes.crowd, {0, 100}});
    visit("sound.effects", Percent{settings.volumes.effects, {0, 100}});
    visit("display.text_size", Percent{settings.text_size, {min_text_size_pct, max_text_size_pct}});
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
    visit("pads.dead_zone", Percent{settings.controls.dead_zone, {min_dead_zone_pct, max_dead_zone_pct}});
    visit("pads.swap_sticks", settings.controls.swap_sticks);
    visit("pads.rumble", settings.controls.rumble);
    visit_match("quick_play", settings.quick_play, visit);
    visit("host.port", whole(settings.host_port, {min_port, max_port}));
    visit_match("host", settings.hosted, visit);
    for (std::size_t rules = 0; rules < settings.drill_bests.size(); ++rules) {
        for (std::size_t drill = 0; drill < names_of<DrillKind>.size(); ++drill)
            visit(fmt::format("drills.{}.{}", names_of<RuleSet>[rules], names_of<DrillKind>[drill]),
                  whole(settings.drill_bests[rules].at(drill), {0, 999}));
    }
    visit_bindings(settings.controls.bindings, visit);
}

// Each `read` throws this, with what the value should have been.
struct Expected {
    std::string what;
};

std::string word_in(const toml::node& node) {
    return plain_word(node.value_or(std::string{}));
}

void read(const toml::node& node, bool& value) {
    if (!node.is_boolean()) throw Expected{"true or false"};
    value = node.value_or(value);
}

void read(const toml::node& node, std::string& value) {
    if (!node.is_string()) throw Expected{"text in quotes"};
    value = node.value_or(value);
}

void read(const toml::node& node, std::vector<Address>& servers) {
    const Expected expected{fmt::format("a list of up to {} addresses", max_recent_servers)};
    if (!node.is_array() || node.as_array()->size() > max_recent_servers) throw Expected{expected};
    std::vector<Address> addresses;
    try {
        for (const toml::node& text : *node.as_array()) addresses.push_back(parse_address(word_in(text)));
    } catch (const std::invalid_argument&) {
        throw Expected{expected};
    }
    servers = std::move(addresses);
}

void read(const toml::node& node, Name field) {
    std::string name;
    read(node, name);
    if (!clean_text(name, name_limit))
        throw Expected{
            fmt::format("at most {} characters and {} bytes long", name_limit.characters, name_limit.bytes)};
    field.text = name;
}

void read(const toml::node& node, const Choice& field) {
    if (field.is_switch) {
        bool on = false;
        read(node, on);
        return field.choose(value_of(on));
    }
    const auto number = node.is_number() ? node.value<std::int64_t>() : std::nullopt;
    const auto value = field.allowed.parse(number ? std::to_string(*number) : word_in(node));
    if (!value) throw Expected{field.allowed.wanted()};
    field.choose(*value);
}

void read(const toml::node& node, Percent field) {
    int percent = 0;
    read(node, whole(percent, field.allowed));
    field.share = percent / 100.0;
}

void read(const toml::node& node, Controls field) {
    const toml::array names = node.is_array() ? *node.as_array() : toml::array{word_in(node)};
    Binding binding;
    for (const toml::node& name : names) {
        if (const auto control = control_named(field.scheme, word_in(name))) binding.push_back(*control);
    }
    if (binding.size() != names.size() || binding.size() > max_controls_per_action) {
        throw Expected{fmt::format("a list of up to {} names of {}", max_controls_per_action,
                                   field.scheme == Scheme::Pad ? "pad buttons" : "keys")};
    }
    field.bindings.set(field.scheme, field.action, binding);
}

void write(toml::array& values, bool value) {
    values.push_back(value);
}

void write(toml::array& values, std::string& value) {
    values.push_back(value);
}

void write(toml::array& values, std::vector<Address>& servers) {
    toml::array invites;
    for (const Address& server : servers) invites.push_back(to_invite(server));
    values.push_back(std::move(invites));
}

void write(toml::array& values, Name field) {
    values.push_back(field.text);
}

void write(toml::array& values, Percent field) {
    values.push_back(std::lround(field.share * 100));
}

void write(toml::array& values, const Choice& field) {
    if (field.is_switch) return values.push_back(field.value == 1);
    if (field.value && field.allowed.words.empty()) return values.push_back(*field.value);
    values.push_back(field.allowed.spell(field.value));
}

void write(toml::array& values, Controls field) {
    toml::array names;
    for (const KeyOrButton control : field.bindings.of(field.scheme, field.action))
        names.push_back(name_of_control(control));
    values.push_back(std::move(names));
}

// Every field's value, in the order of visit_fields.
struct Listing {
    std::vector<std::string> keys;
    toml::array values;

    explicit Listing(Settings settings) {
        visit_fields(settings, [&](const std::string& key, auto&& field) {
            keys.push_back(key);
            write(values, field);
        });
    }
};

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
    for (const std::string& key : Listing{Settings{}}.keys) {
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
    visit_fields(stored_, [&](const std::string& key, auto&& field) {
        const toml::node* node = table.at_path(key).node();
        try {
            if (node != nullptr) read(*node, field);
        } catch (const Expected& expected) {
            problems_.push_back(fmt::format("{}, line {}: {} must be {}. Its default is in use.",
                                            path_to_utf8(path_), node->source().begin.line, key,
                                            expected.what));
        }
    });
}

void SettingsFile::save(const Settings& settings) {
    const Listing before{stored_};
    const Listing after{settings};
    try {
        toml::table table = parse_or_set_aside(path_);
        table.emplace("version", format_version);
        for (std::size_t field = 0; field < after.keys.size(); ++field) {
            const bool changed = toml::array{before.values[field]} != toml::array{after.values[field]};
            if (changed || !table.at_path(after.keys[field]))
                put(table, after.keys[field], after.values[field]);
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
