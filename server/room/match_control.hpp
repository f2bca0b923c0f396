#pragma once

#include <optional>

#include "server/room/configured_settings.hpp"
#include "server/room/countdown.hpp"
#include "server/room/cup_handicaps.hpp"
#include "server/room/lobby.hpp"
#include "server/room/pause_control.hpp"

namespace bankshot {

// When a room's matches start, pause and stop, and by which settings they are played. It does not ask who may
// decide that.
class MatchControl {
public:
    MatchControl(RoomConfig& config, RunningMatch& match, Lobby& lobby)
        : config_{config}, match_{match}, lobby_{lobby} {}

    // Before each step: the owner, the pause, the countdown, and fitting the match to the people present.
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

    Answer set_match(MatchSettings settings);
    Answer set_options(const RoomOptions& options);
    // In a warm-up, after a restart that may have changed the server's configuration.
    void reconfigure(const ConfiguredSettings& before, const ConfiguredSettings& now);
    Answer set_kits(const Kits& kits);
    // These two are for the league, which has checked what it asks for.
    void set_fixture(FixtureId fixture) { config_.fixture = fixture; }
    void wear(const Kits& kits) { config_.kits = kits; }
    Answer use_preset(OwnersCall preset);
    Answer set_handicap(const SetHandicap& wanted);
    Answer deal_teams(bool by_form);
    Answer move(const MoveSeat& wanted);

    Countdown countdown;
    PauseControl pause;
    CupHandicaps cup_handicaps;
    bool awaits_cup = false;  // no countdown runs until the league has lined up what follows a cup's match

private:
    [[nodiscard]] bool waits_for_owner() const;
    // A score keeps its teams, so it is taken down before they change. That also carries out the plan for
    // the next match, which would otherwise undo the change a moment later.
    void take_down_score();
    void keep_pause();
    void count_down();
    void fit_rules();

    RoomConfig& config_;
    RunningMatch& match_;
    Lobby& lobby_;
    MatchSettings before_duel_;  // whose length comes back with the next preset
    bool winding_down_ = false;
    std::optional<MemberId> announced_owner_;
};

}  // namespace bankshot
