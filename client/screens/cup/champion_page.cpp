#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "client/screens/cup/results.hpp"
#include "client/screens/pages.hpp"
#include "client/ui/hands_off.hpp"
#include "client/ui/invites.hpp"
#include "client/ui/rows.hpp"
#include "client/view/scene/teams.hpp"
#include "common/physics/dice.hpp"

namespace bankshot {
namespace {

// Nobody may be there to close it in the stands, as on a stream.
constexpr double seconds_over_a_match = 12;

// How the cup was won.
std::string triumph_in_words(const Cup& cup, std::size_t champion) {
    const std::vector<CupTableRow> table = table_of(cup);
    const CupTableRow& own = *std::ranges::find(table, champion, &CupTableRow::team);
    if (cup.format == CupFormat::RoundRobin)
        return fmt::format("Top of the table, with {} of {} matches won", own.won, own.played());
    const Fixture last = fixtures_of(cup).back();
    const Team side = last.teams.home == champion ? Team::Home : Team::Away;
    const std::string& beaten = cup.teams[*last.teams[opponent(side)]].kit.name;
    if (cup.format == CupFormat::BestOfThree)
        return fmt::format("Won the best of three {}–{} against {}", own.won, own.lost, beaten);
    if (last.result->forfeit) return fmt::format("Won the final by forfeit against {}", beaten);
    return fmt::format("Won the final {}–{} against {}", last.result->goals[side],
                       last.result->goals[opponent(side)], beaten);
}

// The pen's unit is a hundredth of its height, from its middle.
void draw_trophy(const Pen& pen, Color ribbon) {
    const Color shade = mixed(theme::focus, rgb(0x6B3F00), 0.35);
    pen.glow({0, -10}, {95, 62}, faded(theme::focus, 0.3));
    for (const double side : {-1.0, 1.0}) pen.ring({side * 33, -27}, 13, 5, shade);
    pen.polygon({{-5, 0}, {5, 0}, {9, 30}, {-9, 30}}, shade);
    pen.polygon({{-33, -48}, {33, -48}, {31, -22}, {23, -3}, {10, 8}, {-10, 8}, {-23, -3}, {-31, -22}},
                theme::focus);
    pen.capsule({-34, -47}, {34, -47}, 6, shade);
    pen.capsule({-21, -36}, {-16, -12}, 4, faded(theme::text, 0.6));
    pen.polygon({{-18, 28}, {18, 28}, {27, 50}, {-27, 50}}, theme::focus);
    pen.capsule({-14, 41}, {14, 41}, 8, ribbon);
}

void draw_confetti(const Pen& pen, const Box& stage, Color color, double seconds) {
    const std::array colors{theme::focus, color, theme::text};
    const Box air = stage.inset(6, 6);
    Dice dice{1, 0, 0};
    for (std::size_t piece = 0; piece < 70; ++piece) {
        const double across = dice.uniform();
        const double pace = 0.12 + 0.16 * dice.uniform();
        const double fallen = std::fmod(dice.uniform() + pace * seconds, 1.0);
        pen.at({air.x + across * air.width, air.y + fallen * air.height}, 14 * fallen + 40 * across)
            .polygon({{-4, -2}, {4, -2}, {4, 2}, {-4, 2}},
                     faded(colors[piece % colors.size()], 1 - fallen * fallen));
    }
}

}  // namespace

Page champion_page(JoinedRoom& joined) {
    return [&joined, hands_off = HandsOff{}, seconds = 0.0](Frame& frame) mutable {
        Ui& ui = frame.ui;
        const Session& session = joined.session();
        const Cup& cup = session.cup();
        const auto champion = champion_of(cup);
        seconds += frame.seconds;
        if (!champion || (!joined.between_matches() && (joined.on_ice() || seconds > seconds_over_a_match)))
            return frame.screens.close_top();
        const CupTeam& team = cup.teams[*champion];
        const Color color = jersey_color(team.kit.color);

        Box page =
            ui.page(team.players.size() > 1 ? "Champions of the cup" : "Champion of the cup", 720, 440);
        const Box buttons = footer(page);
        const Box stage = page.cut_top(ui.compact() && !ui.narrow() ? 96 : 220, theme::gap);
        ui.fill(stage, shaded(color), theme::control_radius);
        draw_confetti(ui.pen(), stage, color, frame.settings.reduced_motion ? 0 : seconds);
        draw_trophy(ui.pen().at(stage.centre(), 0, stage.height / 150), color);
        const auto centred = [&](double height, const std::string& text, Face face, Color ink) {
            ui.text(page.cut_top(height), text, {face, ink, Align::Centre});
        };
        centred(ui.compact() ? 48 : 96, team.kit.name, ui.compact() ? Face::Heading : Face::Title,
                theme::focus);
        const std::string people = people_in_words(team);
        if (people != team.kit.name)
            centred(ui.paragraph_height(people, page.width) + 8, people, Face::Body, theme::text);
        const std::string triumph = triumph_in_words(cup, *champion);
        centred(ui.paragraph_height(triumph, page.width) + 8, triumph, Face::Body, theme::soft_text);
        ui.fit_page(page);

        if (!hands_off.check(frame)) return;
        std::vector<Offer> offers{{"Continue", [&] { frame.screens.close_top(); }, Emphasis::Primary}};
        if (!session.cup_path().empty())
            offers.insert(offers.begin(),
                          {"Copy link", [&] { copy_page_link(frame, joined, session.cup_path()); }});
        button_row(ui, buttons, offers);
        if (ui.back_pressed()) frame.screens.close_top();
    };
}

}  // namespace bankshot
