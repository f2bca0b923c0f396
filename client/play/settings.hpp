#pragma once

#include <string>
#include <vector>

#include "client/platform/audio.hpp"
#include "client/play/local_players.hpp"
#include "client/play/quick_play_server.hpp"
#include "common/game/match_settings.hpp"
#include "common/net/address.hpp"

namespace bankshot {

// What a user chooses once and finds again next time.
struct Settings {
    SeatNames names{"Player", "Player 2", "Player 3", "Player 4"};
    SeatNumbers numbers;
    bool name_asked = false;
    Volumes volumes{.overall = 0.8};

    double text_size = 1;
    bool full_screen = false;
    bool vertical_sync = true;
    bool reduced_motion = false;
    bool whole_rink = false;
    bool interpolate_others = false;
    bool net_graph = false;

    bool goal_replays = true;
    bool keep_replays = true;
    bool streamer = false;  // no addresses, codes, chat or hints on screen, and no slowing without the focus

    ControlSettings controls;

    MatchSettings quick_play;
    SeatLevels quick_play_levels;
    MatchSettings hosted;
    int host_port = default_port;
    std::string host_address;  // where friends on the internet reach a hosted match, as it was typed
    std::string host_stun;
    std::string last_address;
    std::vector<Address> recent_servers;  // newest first
    bool tutorial_seen = false;
    std::array<std::array<int, 3>, 2> drill_bests{};  // by RuleSet, and then by DrillKind

    bool operator==(const Settings&) const = default;
};

inline constexpr std::size_t max_recent_servers = 5;
inline constexpr int min_port = 1;
inline constexpr int max_port = 65535;
inline constexpr int min_text_size_pct = 80;
inline constexpr int max_text_size_pct = 160;
inline constexpr int min_dead_zone_pct = 5;
inline constexpr int max_dead_zone_pct = 60;

}  // namespace bankshot
