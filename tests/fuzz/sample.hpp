#pragma once

#include "common/bots/bot_match.hpp"
#include "common/replay/box_score.hpp"
#include "common/wire/scoresheet.hpp"
#include "tests/fuzz/script.hpp"

namespace bankshot::fuzz {

// A few seconds of a real match, for seeds.
struct Sample {
    Rules rules;
    std::vector<World> worlds;
    Events events;
    Scoresheet sheet;
};

inline const Sample& sample() {
    static const Sample made = [] {
        BotMatch match{{.rule_set = RuleSet::Aerial, .team_size = 2, .rink = RinkSize::Full}, 1};
        Scorekeeper keeper;
        Sample played{match.rules()};
        for (int tick = 0; tick < 480; ++tick) {
            const Events events = match.advance();
            keeper.watch(match.world(), events, {"Ann"});
            std::ranges::copy(events, std::back_inserter(played.events));
            if (tick >= 470) played.worlds.push_back(match.world());
        }
        played.events.resize(3);
        for (Event& event : played.events) event.tick = played.worlds.front().tick;
        played.sheet = keeper.sheet();
        played.sheet.goals.push_back({.scorer = 0});
        played.sheet.shots.emplace_back();
        return played;
    }();
    return made;
}

inline void check_sheet(const Scoresheet& sheet) {
    for (const ListedGoal& goal : sheet.goals) {
        for (const auto line : {goal.scorer, goal.assists[0], goal.assists[1]})
            promise(!line || *line < sheet.skaters.size(), "a goal names a line that is not there");
    }
    promise(three_stars(sheet).size() <= 3, "there are too many stars");
}

}  // namespace bankshot::fuzz
