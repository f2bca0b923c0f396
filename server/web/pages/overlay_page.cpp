#include "common/replay/box_score.hpp"
#include "server/web/pages/pages.hpp"
#include "server/web/pages/parts.hpp"

namespace bankshot {
namespace {

Html score_bug(const LiveRoom& room) {
    Html sides;
    for (const Team team : both_teams) {
        sides += html(R"(<span class="bench {}"><bdi>{}</bdi> <b>{}</b></span>)",
                      name_of(room.kits[team].color), room.kits.title(team), room.score[team]);
    }
    Html bug = html(R"(<div class="bug">{}<span class="clock">{}{}</span></div>)", sides,
                    room.empty && room.phase == Phase::WarmUp ? "Warm-up" : stage_of(room),
                    clock_runs(room) ? html(" <b>{}</b>", minutes_and_seconds(room.clock_seconds)) : Html{});
    if (!room.sheet.attempts.empty()) {
        const ShootoutAttempt& attempt = room.sheet.attempts.back();
        return bug += html(R"(<div class="scorer {}">Round {} <bdi>{}</bdi></div>)",
                           name_of(room.kits[attempt.team].color), attempt.round,
                           attempt_in_words(attempt, room.sheet));
    }
    if (room.sheet.goals.empty()) return bug;
    const ListedGoal& goal = room.sheet.goals.back();
    return bug +=
           html(R"(<div class="scorer {}">{} <bdi>{}</bdi> <small>{}</small></div>)",
                name_of(room.kits[goal.team].color), room.phase == Phase::Celebration ? "Goal!" : "Last goal",
                scorer_of(goal, room.sheet), when_scored(goal, room.settings));
}

}  // namespace

HttpResponse overlay_page(LeagueView& view, const std::string& room) {
    // A stream is often set up before its room is opened, so this page is blank until then, and goes on
    // asking.
    Html bug;
    unsigned status = 200;
    try {
        bug = score_bug(view.room(room));
    } catch (const NoPage& missing) {
        status = missing.status;
    }
    const Html page = html(R"(<!doctype html>
<html lang="en" class="overlay">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>Bankshot overlay</title>
<link rel="icon" href="/-/pages/icon.svg">
<link rel="stylesheet" href="/-/pages/pages.css">
<script defer src="/-/pages/overlay.js"></script>
<noscript><meta http-equiv="refresh" content="1"></noscript>
</head>
<body>{}</body>
</html>
)",
                           bug);
    return respond("text/html; charset=utf-8", page.markup, status);
}

}  // namespace bankshot
