#pragma once

#include <optional>
#include <string>

#include "server/room/roster.hpp"
#include "server/room/rotation.hpp"
#include "server/room/seating.hpp"
#include "server/room/series.hpp"

namespace bankshot {

// Who plays the next match, by the room's `next_match` option. A cup arranges its own matches.
//
//   the horn          note_result() counts the match
//   the final score   stays up over the teams that made it, while tick() keeps a plan for whoever is here
//   warm-up           carry_out() has seated them, and people may change places as they always can
class NextMatchPlanner {
public:
    // All that a saved room keeps of it.
    struct State {
        Rotation rotation;
        Series series;
        std::optional<Team> winner;  // of the last match
        bool carried_out = false;    // since that match
    };

    NextMatchPlanner(const RoomConfig& config, const World& world, const Roster& roster, Seating& seating)
        : config_{config}, world_{world}, roster_{roster}, seating_{seating} {}

    void note_result(std::optional<Team> winner);
    // Between two periods.
    void take_break();
    // After anything that may have changed the seats.
    void tick();
    // As the final score goes. Only the first call after a match moves anyone.
    void carry_out();

    [[nodiscard]] NextUp next_up() const;

    State state;

private:
    // What a plan is made from, so that the search runs again only when that has changed.
    struct Situation {
        SeatPlan seats;
        RoomOptions options;
        PerTeam<int> places;
        SlotSet kept;  // for people who have dropped, and whom no plan moves

        bool operator==(const Situation&) const = default;
    };

    [[nodiscard]] bool open_teams() const { return config_.options.next_match == NextMatchMode::Same; }
    [[nodiscard]] PersonId person_of(const SeatHolder& holder) const {
        return roster_.at(holder.member).names.at(holder.id).person;
    }
    [[nodiscard]] Series::Teams seated_teams() const;
    [[nodiscard]] Situation situation() const;
    [[nodiscard]] SeatPlan plan_for(const Situation& now) const;
    [[nodiscard]] SeatPlan with_turns_taken() const;
    [[nodiscard]] SeatPlan with_new_partners(const Situation& now) const;
    [[nodiscard]] Team side_that_makes_way() const;
    [[nodiscard]] std::string streak_in_words(const Series::Teams& teams) const;

    const RoomConfig& config_;
    const World& world_;
    const Roster& roster_;
    Seating& seating_;
    std::optional<Situation> planned_for_;  // none unless a plan waits to be carried out
    SeatPlan plan_;
};

}  // namespace bankshot
