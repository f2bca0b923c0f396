#include "common/wire/settings.hpp"

#include <algorithm>
#include <cassert>

#include "common/wire/field_walk.hpp"
#include "common/wire/text.hpp"

namespace bankshot {
namespace {

constexpr int max_period_seconds = 3600;
constexpr AllowedValues on_or_off{0, 1};
constexpr std::array<std::string_view, 2> starters{"auto", "owner"};

std::string overtime_wording(const MatchSettings& match) {
    if (match.overtime_seconds > 0) return minutes_and_seconds(*match.overtime_seconds);
    if (match.tie == TieBreak::Shootout) return "None";
    return match.overtime_seconds ? "None: a draw" : "No limit";
}

std::string team_size_wording(const MatchSettings& match) {
    return match.team_size ? std::to_string(*match.team_size) + " a side" : "Auto";
}

template <typename Proto, typename Access>
AllowedValues::Value read_field(const Proto& wire, Access access) {
    if constexpr (requires { access.has(wire); }) {
        if (!access.has(wire)) return std::nullopt;
    }
    return value_of(access.get(wire));
}

template <typename Proto, typename Access>
void write_field(Proto& wire, Access access, AllowedValues::Value value) {
    if (value) access.set(wire, static_cast<std::decay_t<decltype(access.get(wire))>>(*value));
}

// A row's four functions, from the member and the proto field that hold it.
#define MEMBER(name)                                        \
    [](const auto& owner) { return value_of(owner.name); }, \
        [](auto& owner, AllowedValues::Value value) { assign_value(owner.name, value); }
#define HELD_IN(member, name)                                                        \
    MEMBER(member), [](const auto& wire) { return read_field(wire, ACCESS(name)); }, \
        [](auto& wire, AllowedValues::Value value) { write_field(wire, ACCESS(name), value); }
#define HELD(name) HELD_IN(name, name)

// clang-format off
std::vector<Setting<MatchSettings>> rows_for(const MatchSettings& /*kind*/) {
    return {
        {"mode", "Game", "A shootout is five breakaways a side, and nothing else",
         words_for<GameMode>(), HELD(mode)},
        {"rules", "Rules", "Under aerial rules the puck has height",
         words_for<RuleSet>(), HELD(rule_set)},
        {"ice", "Ice", "How the puck slides; auto is standard, or chopped under aerial rules",
         words_for<Ice>("auto"), HELD(ice)},
        {"rink", "Rink", "auto is the small rink for one or two skaters a side, and else the full one",
         words_for<RinkSize>(), HELD(rink)},
        {"follow", "Control follows the puck", "A player takes over the bot who gets the puck",
         on_or_off, HELD(follow)},
        {"handicaps", "Handicaps", "Help for weaker players; auto follows their results",
         words_for<HandicapMode>(), HELD(handicaps)},
        {"timers", "Stall and camp timers", "Nobody may sit on the puck, or wait by the other net, for long",
         on_or_off, MEMBER(timers),
         [](const auto& wire) { return value_of(!wire.no_timers()); },
         [](auto& wire, AllowedValues::Value on) { wire.set_no_timers(on == 0); }},
        {"periods", "Periods", "How many periods a match has; the teams change ends after each",
         {1, 9}, HELD(periods), {1, 2, 3, 4, 5, 6, 7, 8, 9}},
        {"period_seconds", "Period length", "How long each period lasts; the clock stops when play does",
         {1, max_period_seconds}, HELD(period_seconds), {30, 60, 120, 180, 300, 600, 1200},
         [](const MatchSettings& match) { return minutes_and_seconds(match.period_seconds); }},
        {"score_limit", "First to", "The first team to this many goals wins",
         {1, 99, "none"}, HELD(score_limit), {1, 2, 3, 5, 7, 10},
         [](const MatchSettings& match) { return match.score_limit ? std::to_string(*match.score_limit) : "No limit"; }},
        {"tie", "On a tie", "What settles a level match; a shootout comes after any limited overtime",
         words_for<TieBreak>(), HELD(tie)},
        {"overtime_seconds", "Overtime", "How long sudden death may last; with none, a draw can stand",
         {0, max_period_seconds, "unlimited"}, HELD(overtime_seconds), {0, 60, 120, 300, 600}, overtime_wording},
        {"team_size", "Teams", "Skaters a side; auto is 3 for two people, and fits a larger group",
         {1, max_team_size, "auto"}, HELD(team_size), {}, team_size_wording},
        {"home_bots", "Home bots", "Level of the bots in places without a person; auto adapts to the people",
         words_for<BotLevel>(), HELD_IN(bots.home, home_bots)},
        {"away_bots", "Away bots", "How well the away team's bots play, if they are to differ",
         words_for<BotLevel>(), HELD_IN(bots.away, away_bots)},
        {"home_goalie", "Home goalie", "How hard the goalie is to beat; none is an empty net",
         words_for<GoalieLevel>(), HELD_IN(goalies.home, home_goalie)},
        {"away_goalie", "Away goalie", "How hard the away team's goalie is to beat, if it is to differ",
         words_for<GoalieLevel>(), HELD_IN(goalies.away, away_goalie)},
    };
}

std::vector<Setting<RoomOptions>> rows_for(const RoomOptions& /*kind*/) {
    return {
        {"next_match", "Next match", "The same teams play a series, the winner stays on, or partners rotate",
         words_for<NextMatchMode>(), HELD(next_match)},
        {"teams_locked", "Teams are locked", "Only the owner can move players between the teams",
         on_or_off, HELD(teams_locked)},
        {"people_at_home", "Everyone on the home team", "All people play on one team, against the bots",
         on_or_off, HELD(people_at_home)},
        {"pause_for_dropped", "Pause for a player who drops",
         "Wait for a player whose connection is lost, instead of letting a bot cover",
         on_or_off, HELD(pause_for_dropped)},
        {"start", "A match starts", "Whether players' being ready starts a match, or only the room's owner",
         AllowedValues::one_of(starters), HELD(owner_starts), {},
         [](const RoomOptions& room) { return std::string{room.owner_starts ? "By the owner" : "When ready"}; }},
        {"fixed_line_up", "Keep the line-up at breaks", "Nobody makes way for the queue at a break",
         on_or_off, HELD(no_rotation)},
        {"max_spectators", "Most spectators", "The most people that the stands take, within the server's limit",
         {0, max_clients, "same"}, HELD(max_spectators), {0, 5, 10, 25, 50, 100},
         [](const RoomOptions& room) { return room.max_spectators ? std::to_string(*room.max_spectators) : "Server's limit"; }},
        {"spectator_delay_seconds", "Spectators see it", "How far spectators are behind the match, so that they cannot give tips",
         {0, max_spectator_delay_s}, HELD(spectator_delay_s), {0, 5, 10, 30, max_spectator_delay_s},
         [](const RoomOptions& room) { return room.spectator_delay_s > 0 ? std::to_string(room.spectator_delay_s) + " s late" : "Live"; }},
    };
}
// clang-format on

#undef MEMBER
#undef HELD_IN
#undef HELD

template <typename Owner>
void walk_settings(FieldWalk& walk, Owner& owner, typename Setting<Owner>::Proto& wire) {
    // This is far above any range, and low enough that seconds can be counted in ticks.
    constexpr std::int64_t max_stored_number = 1'000'000;
    for (const Setting<Owner>& setting : settings_of<Owner>()) {
        if (!walk.reading()) {
            setting.write(wire, setting.get(owner));
            continue;
        }
        AllowedValues allowed = setting.allowed;
        if (walk.stored() && allowed.words.empty()) allowed = {0, max_stored_number, allowed.none};
        const AllowedValues::Value value = setting.read(wire);
        // A choice from a later release reads as the nearest one that is known here.
        if (value && walk.stored()) {
            setting.set(owner, std::clamp(*value, allowed.min, allowed.max));
        } else if (walk.require(allowed.contains(value))) {
            setting.set(owner, value);
        }
    }
}

template <typename Settings>
void walk_stored(FieldWalk& walk, Settings& value, proto::StoredSettings& wire) {
    if constexpr (std::is_same_v<Settings, MatchSettings>) {
        walk.require(!walk.reading() || wire.has_match());
        walk(value, WIRE(match));
    } else if constexpr (std::is_same_v<Settings, RoomOptions>) {
        walk(value, WIRE(options));
    } else {
        walk(value, WIRE(kits));
    }
}

}  // namespace

template <typename Owner>
std::span<const Setting<Owner>> settings_of() {
    static const std::vector<Setting<Owner>> rows = rows_for(Owner{});
    return rows;
}

template <typename Owner>
const Setting<Owner>& setting_named(std::string_view key) {
    const auto found = std::ranges::find(settings_of<Owner>(), key, &Setting<Owner>::key);
    assert(found != settings_of<Owner>().end());
    return *found;
}

template <typename Owner>
std::string Setting<Owner>::shown(const Owner& owner) const {
    if (wording != nullptr) return wording(owner);
    std::string text = allowed.spell(get(owner));
    std::replace(text.begin(), text.end(), '-', ' ');
    text[0] = static_cast<char>(std::toupper(text[0]));
    return text;
}

void walk_fields(FieldWalk& walk, MatchSettings& value, proto::MatchSettings& wire) {
    walk_settings(walk, value, wire);
    walk(FIELD(few_skaters));
    // These are the limits of the simulation itself, which a damaged file must not pass either.
    value.periods = std::clamp(value.periods, 1, 99);
    value.period_seconds = std::max(value.period_seconds, 1);
    if (value.team_size) value.team_size = std::clamp<int>(*value.team_size, 1, max_team_size);
}

void walk_fields(FieldWalk& walk, RoomOptions& value, proto::RoomOptions& wire) {
    walk_settings(walk, value, wire);
    // A room keeps no more than this of its past.
    value.spectator_delay_s = std::min(value.spectator_delay_s, max_spectator_delay_s);
}

void walk_fields(FieldWalk& walk, Kits& value, proto::Kits& wire) {
    walk(value.home.name, WIRE(home_name), team_name_limit);
    walk(value.away.name, WIRE(away_name), team_name_limit);
    walk(value.home.color, WIRE(home_color), any_kit_color);
    walk(value.away.color, WIRE(away_color), any_kit_color);
}

template <typename Settings>
Bytes store_settings(Settings settings) {
    FieldWalk walk{FieldWalk::Write};
    proto::StoredSettings wire;
    walk_stored(walk, settings, wire);
    return serialise(wire);
}

template <typename Settings>
std::optional<Settings> load_settings(ByteView bytes) {
    FieldWalk walk{FieldWalk::ReadStored};
    auto wire = walk.parse<proto::StoredSettings>(bytes);
    Settings settings;
    walk_stored(walk, settings, wire);
    return walk.admit(settings);
}

void store_settings(const MatchSettings& settings, proto::MatchSettings& stored) {
    stored = to_proto<proto::MatchSettings>(settings);
}

MatchSettings load_settings(const proto::MatchSettings& stored) {
    FieldWalk walk{FieldWalk::ReadStored};
    MatchSettings settings;
    proto::MatchSettings wire = stored;
    walk_fields(walk, settings, wire);
    return settings;
}

template struct Setting<MatchSettings>;
template struct Setting<RoomOptions>;
template std::span<const Setting<MatchSettings>> settings_of();
template std::span<const Setting<RoomOptions>> settings_of();
template const Setting<MatchSettings>& setting_named(std::string_view);
template const Setting<RoomOptions>& setting_named(std::string_view);
template Bytes store_settings(MatchSettings);
template Bytes store_settings(RoomOptions);
template Bytes store_settings(Kits);
template std::optional<MatchSettings> load_settings(ByteView);
template std::optional<RoomOptions> load_settings(ByteView);
template std::optional<Kits> load_settings(ByteView);

}  // namespace bankshot
