#pragma once

#include <optional>

#include "server/room/countdown.hpp"
#include "server/room/lobby.hpp"
#include "server/room/pause_control.hpp"

namespace bankshot {

// When a room's matches start, pause and stop, and by which settings they are played. It does not ask who may
// decide that.
class MatchControl {
public:
    MatchControl(RoomConfig& config, RunningMatch& match, Lobby& lobby)
        : config_{config}, match_{match}, lobby_{lobby} {}

    // Before each step: the owner, the pause and the countdown.
    void tick();
    // After the match has left this phase.
    void change_phase(Phase from);
    // Passes over an owner who keeps the others waiting, and announces any new one.
    void keep_owner();

    Answer start();
    void return_to_warm_up();
    void resume();
    // The server is waiting for this match to end, so no pause may keep it for long.
    void wind_down() { winding_down_ = true; }

    Answer set_match(const MatchSettings& settings);
    Answer set_options(const RoomOptions& options);
    Answer set_kits(const Kits& kits);
    void set_fixture(FixtureId fixture) { config_.fixture = fixture; }
    Answer use_preset(std::optional<int> team_size, bool people_at_home);
    Answer deal_teams(bool by_form);

    Countdown countdown;
    PauseControl pause;

private:
    [[nodiscard]] bool waits_for_owner() const;
    void keep_pause();
    void count_down();

    RoomConfig& config_;
    RunningMatch& match_;
    Lobby& lobby_;
    bool winding_down_ = false;
    std::optional<MemberId> announced_owner_;
};

}  // namespace bankshot
