#include "client/screens/lobby/lobby_page.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include <fmt/format.h>

#include "client/play/room_status.hpp"
#include "client/screens/lobby/box_score_page.hpp"
#include "client/screens/lobby/owners_pages.hpp"
#include "client/ui/invites.hpp"
#include "client/ui/message_page.hpp"
#include "client/ui/rows.hpp"
#include "client/view/scene/teams.hpp"

namespace bankshot {
namespace {

constexpr double gutter = 16;
constexpr double heading_height = 36;
constexpr double person_height = 31;
constexpr double person_gap = 4;
constexpr std::size_t stands_rows = max_team_size;

std::string room_title(const Frame& frame, const Welcome& welcome) {
    if (welcome.room.empty() || frame.settings.streamer) return welcome.server_name;
    return fmt::format("{}  ·  {} {}", welcome.server_name, welcome.listed ? "room" : "room code",
                       welcome.room);
}

// A word at the right of a row, which it is cut from.
void mark(Ui& ui, Box& row, std::string_view word, Color color) {
    ui.text(row.cut_right(ui.text_width(word, Face::Small), 10), word, {Face::Small, color});
}

Color ping_color(int ms) {
    constexpr int fair_ms = 90;
    constexpr int poor_ms = 180;
    return ms < fair_ms ? theme::faint_text : ms < poor_ms ? theme::focus : theme::accent_lit;
}

struct Waiting {
    Onlooker person;
    std::size_t queue_place = 0;  // zero: he only watches
};

std::vector<Waiting> people_in(const Stands& stands) {
    std::vector<Waiting> people;
    people.reserve(stands.queue.size() + stands.spectators.size());
    for (const Onlooker& person : stands.queue) people.push_back({person, people.size() + 1});
    for (const Onlooker& person : stands.spectators) people.push_back({person});
    return people;
}

void draw_standing(Ui& ui, Box row, std::string_view name, const std::array<std::string, 4>& figures,
                   Color color) {
    const Box columns = row.cut_right(std::min(228.0, row.width * 0.72), 6);
    ui.text(row, name, {Face::Small, color});
    for (std::size_t column = 0; column < figures.size(); ++column)
        ui.text(columns.column(column, figures.size(), 0), figures[column],
                {Face::Small, color, Align::Right});
}

}  // namespace

// Widgets that come and go are shown last, so that the focus stays where it is when they do.
void LobbyPage::show(Frame& frame) {
    Ui& ui = frame.ui;
    const Session& session = joined_.session();
    const bool owner = session.room().owner;
    if (std::exchange(was_owner_, owner) != owner && !ui.typing()) ui.turn_page(0);
    if (frame.devices.pressed(Action::Lobby) && !ui.typing()) frame.screens.close(*this);

    const double rosters_height = max_team_size * (ui.hittable(person_height) + person_gap);
    Box page = ui.page("Lobby", 1170, 409 + rosters_height);
    ui.text(ui.beside_title(page, 140), room_title(frame, session.welcome()),
            {Face::Strong, theme::soft_text, Align::Right});
    // Where the page scrolls, its buttons are in sight from the start.
    const auto strip = [&](double height, double gap) {
        return ui.compact() ? page.cut_top(height, gap) : page.cut_bottom(height, gap);
    };
    const Box buttons = strip(theme::button_height, owner ? theme::gap : 14);
    const Box owners_buttons = owner ? strip(theme::row_height, 14) : Box{};
    const Box headings = page.cut_top(ui.hittable(heading_height), 6);
    const Box rosters = page.cut_top(rosters_height);
    Box news = page.cut_top(40, 2);
    const Box standings = page.column(2, 3, gutter);
    Box chat = page.cut_left(standings.x - gutter - page.x);

    show_footer(frame, buttons);
    if (!ui.typing()) open_chat_if_asked(frame, joined_);
    chat_row_.show(frame, chat.cut_bottom(38, 6), joined_);
    // After the text field, which takes Back for itself.
    if (ui.back_pressed()) frame.screens.close(*this);
    ui.fill(chat, theme::groove, theme::control_radius);
    draw_chat(frame, chat.inset(12, 6), joined_);

    if (owner) show_owners_buttons(frame, owners_buttons);
    show_team_heading(frame, headings.column(0, 3, gutter), Team::Home);
    show_team_heading(frame, headings.column(1, 3, gutter), Team::Away);
    Box stands_heading = headings.column(2, 3, gutter);
    if (ui.button(stands_heading.cut_right(80, theme::gap), "Watch",
                  joined_.plays() ? Emphasis::Plain : Emphasis::Quiet))
        joined_.set_role(Role::Spectator);
    if (!session.scoresheet().skaters.empty() &&
        ui.button(news.cut_right(120, theme::gap).inset(0, 2), "Box score"))
        frame.screens.open<BoxScorePage>(session);
    show_status(frame, news);
    show_team(frame, rosters.column(0, 3, gutter), Team::Home);
    show_team(frame, rosters.column(1, 3, gutter), Team::Away);
    show_stands(frame, rosters.column(2, 3, gutter), stands_heading);
    show_standings(frame, standings);
}

void LobbyPage::show_footer(Frame& frame, const Box& buttons) {
    Ui& ui = frame.ui;
    const auto place = [&](std::size_t column) { return buttons.column(column, 5, theme::gap); };
    const bool over = joined_.session().confirmed().match.phase == Phase::Final;
    if (!joined_.plays()) {
        if (ui.button(place(4), "Play", Emphasis::Primary)) joined_.set_role(Role::Player);
    } else if (!joined_.asks_for_ready()) {
        if (ui.button(place(4), "Back to the match", Emphasis::Primary)) frame.screens.close(*this);
    } else if (joined_.is_ready()) {
        if (ui.button(place(4), "Not ready")) joined_.session().send(SetReady{false});
    } else if (ui.button(place(4), over ? "Rematch" : "Ready", Emphasis::Primary)) {
        joined_.session().send(SetReady{true});
    }
    if (ui.button(place(3), "Copy invite"))
        copy_invite(frame, joined_, invites_to(joined_, frame.services).front());
    if (ui.button(place(2), "All invites")) frame.navigator.open_invites(joined_);
    if (ui.button(place(1), "Name and players")) frame.navigator.open_local_players(joined_);
    if (ui.button(place(0), joined_.on_ice() && joined_.between_matches() ? "Back to the ice" : "Close"))
        frame.screens.close(*this);

    // Nobody should miss the faceoff behind a menu, nor have the rest of a line taken for controls.
    const bool between = joined_.between_matches();
    if (std::exchange(was_between_matches_, between) && !between && joined_.on_ice() && !ui.typing())
        frame.screens.close(*this);
}

void LobbyPage::show_owners_buttons(Frame& frame, const Box& buttons) {
    Ui& ui = frame.ui;
    Session& session = joined_.session();
    const RoomState& room = session.room();
    const MatchState& match = session.confirmed().match;
    const auto call = [&](OwnersCall what) { return [&session, what] { session.send(what); }; };
    std::vector<std::string_view> labels;
    std::vector<std::function<void()>> actions;
    const auto offer = [&](std::string_view label, std::function<void()> action) {
        labels.push_back(label);
        actions.push_back(std::move(action));
    };

    offer("Match settings", [&] { frame.screens.open<MatchSettingsPage>(joined_); });
    if (session.can_organise()) offer("Team names", [&] { frame.screens.open<KitsPage>(joined_); });
    offer(room.options.teams_locked ? "Unlock teams" : "Lock teams", [&] {
        RoomOptions options = room.options;
        options.teams_locked = !options.teams_locked;
        session.send(SetOptions{options});
    });
    if (joined_.between_matches()) {
        offer("Shuffle", call(OwnersCall::Shuffle));
        offer("Balance", call(OwnersCall::Balance));
        if (session.can_organise())
            offer(room.countdown_held ? "Release start" : "Hold start",
                  call(room.countdown_held ? OwnersCall::ReleaseCountdown : OwnersCall::HoldCountdown));
        const bool cancels = session.can_organise() && match.phase == Phase::WarmUp && match.phase_ticks > 0;
        offer(cancels ? "Cancel start" : "Start now",
              call(cancels ? OwnersCall::CancelCountdown : OwnersCall::Start));
    } else {
        offer("Stop the match", [&] {
            frame.screens.open<QuestionPage>(
                "Stop the match?", "Everyone goes back to warm-up, and the score is lost.", "Stop it",
                [&session](Frame& /*frame*/) { session.send(OwnersCall::Stop); });
        });
        const bool paused = room.pause == Pause::ByOwner || room.pause == Pause::ForDropped;
        offer(paused ? "Resume" : "Pause", [&session, paused] { session.send(SetPaused{!paused}); });
    }
    const std::vector<Box> places = button_places(ui, buttons, labels);
    for (std::size_t index = 0; index < places.size(); ++index) {
        if (ui.button(places[index], labels[index])) actions[index]();
    }
}

void LobbyPage::show_status(Frame& frame, Box line) {
    Ui& ui = frame.ui;
    Session& session = joined_.session();
    const std::optional<VoteState>& vote = session.room().vote;
    const std::vector<std::string> news = room_status(joined_);
    if (vote && !session.reconnecting()) {
        line = line.inset(0, 4);
        ui.text(line.cut_left(std::min(ui.text_width(vote->name, Face::Strong) + 330, line.width - 240)),
                vote_in_words(*vote), {Face::Strong, theme::focus});
        if (!vote->may_vote) return;
        if (ui.button(line.cut_left(110, theme::gap), "Keep")) session.send(CastVote{false});
        if (ui.button(line.cut_left(110), "Kick")) session.send(CastVote{true});
    } else if (!news.empty()) {
        ui.text(line, news.front(), {Face::Strong, theme::focus});
    } else if (const MatchState& match = session.confirmed().match;
               match.phase == Phase::WarmUp && match.phase_ticks > 0) {
        ui.text(line, fmt::format("The match starts in {}", (match.phase_ticks - 1) / ticks_per_second + 1),
                {Face::Strong, theme::focus});
    } else {
        const std::string rules = rules_in_words(session.rules().match, session.room().options);
        const double height = std::min(ui.paragraph_height(rules, line.width, Face::Small), line.height);
        ui.paragraph(line.centred(line.width, height), rules, Face::Small, theme::soft_text);
    }
}

void LobbyPage::show_team_heading(Frame& frame, Box heading, Team team) {
    Ui& ui = frame.ui;
    const MatchState& match = joined_.session().confirmed().match;
    const std::vector<OwnSeat>& own = joined_.session().room().own_seats;
    const bool here =
        !own.empty() && std::ranges::all_of(own, [&](OwnSeat seat) { return team_of(seat.slot) == team; });
    if (ui.button(heading.cut_right(80, theme::gap), "Join", here ? Emphasis::Quiet : Emphasis::Plain))
        joined_.join_team(team);
    ui.fill(heading, team_color(joined_.session().kits(), team), theme::control_radius);
    heading = heading.inset(12, 0);
    if (match.phase != Phase::WarmUp)
        ui.text(heading.cut_right(26), std::to_string(match.score[team]),
                {Face::Strong, theme::text, Align::Right});
    ui.text(heading, joined_.session().kits().title(team), {Face::Strong});
}

Box LobbyPage::person_row(Frame& frame, const Box& row, const Onlooker& person) {
    Ui& ui = frame.ui;
    const bool own = person.member == joined_.session().welcome().member;
    if (ui.button(row, {}, Emphasis::Quiet)) {
        if (own) {
            frame.navigator.open_local_players(joined_);
        } else {
            frame.screens.open<PersonPage>(joined_, person);
        }
    }
    return row.inset(12, 0);
}

void LobbyPage::show_team(Frame& frame, Box box, Team team) {
    Ui& ui = frame.ui;
    const Session& session = joined_.session();
    const RoomState& room = session.room();
    for (const Slot slot : slots_of(team)) {
        const auto player = std::ranges::find(room.players, slot, &Player::slot);
        if (player == room.players.end()) continue;
        Box row = person_row(frame, box.cut_top(ui.hittable(person_height), person_gap),
                             {player->member, player->name, player->seat});
        if (player->number)
            ui.text(row.cut_left(26), std::to_string(*player->number), {Face::Small, theme::soft_text});
        const int ms = session.pings().ms[slot];
        ui.text(row.cut_right(54, 10), player->dropped ? "" : fmt::format("{} ms", ms),
                {Face::Small, ping_color(ms), Align::Right});
        if (player->dropped || player->away) {
            mark(ui, row, player->dropped ? "dropped" : "away", theme::focus);
        } else if (player->ready && joined_.between_matches()) {
            mark(ui, row, "ready", theme::good);
        }
        if (player->reserved) mark(ui, row, "reserved", theme::faint_text);
        if (joined_.chat().is_muted(player->member)) mark(ui, row, "muted", theme::faint_text);
        if (room.owner_member == player->member) mark(ui, row, "owner", theme::faint_text);
        ui.text(row, player->name,
                {.color = player->member == session.welcome().member ? theme::focus : theme::text});
    }
    for (const Slot slot : slots_of(team)) {
        if (std::ranges::count(room.players, slot, &Player::slot) > 0 ||
            !session.confirmed().skaters[slot].on_ice)
            continue;
        const Box row = box.cut_top(ui.hittable(person_height), person_gap);
        ui.outline(row, theme::row, theme::control_radius);
        ui.text(row.inset(12, 0), fmt::format("Bot, {}", name_of(session.rules().match.bots[team])),
                {Face::Small, theme::faint_text});
    }
}

void LobbyPage::show_stands(Frame& frame, Box box, Box heading) {
    Ui& ui = frame.ui;
    const Session& session = joined_.session();
    const std::vector<Waiting> people = people_in(session.stands());
    for (const Waiting& waiting : page_of(people, stands_rows, stands_page_)) {
        const Onlooker& person = waiting.person;
        Box row = person_row(frame, box.cut_top(ui.hittable(person_height), person_gap), person);
        if (waiting.queue_place > 0) mark(ui, row, fmt::format("queue {}", waiting.queue_place), theme::good);
        if (joined_.chat().is_muted(person.member)) mark(ui, row, "muted", theme::faint_text);
        if (session.room().owner_member == person.member) mark(ui, row, "owner", theme::faint_text);
        ui.text(row, person.name,
                {.color = person.member == session.welcome().member ? theme::focus : theme::text});
    }
    if (people.empty())
        ui.text(box.cut_top(person_height).inset(12, 0), "Nobody is watching.",
                {Face::Small, theme::faint_text});
    if (people.size() > stands_rows)
        page_turner(ui, heading.cut_right(110), people.size(), stands_rows, stands_page_);
    const std::uint32_t count = session.room().spectators;
    ui.text(heading.inset(4, 0), count == 0 ? "Stands" : fmt::format("Stands  {}", count), {Face::Strong});
}

void LobbyPage::show_standings(Frame& frame, Box box) {
    constexpr double line_height = 22;
    Ui& ui = frame.ui;
    const std::vector<Standing>& standings = joined_.session().standings().rows;
    ui.fill(box, theme::groove, theme::control_radius);
    box = box.inset(12, 6);
    draw_standing(ui, box.cut_top(line_height + 2), "TONIGHT", {"Played", "Won", "Goals", "Asst"},
                  theme::faint_text);
    if (standings.empty())
        return ui.text(box, "No match has finished yet.", {Face::Small, theme::faint_text, Align::Centre});

    const auto lines_in = [](const Box& room) { return static_cast<std::size_t>(room.height / line_height); };
    Box turner = standings.size() > lines_in(box) ? box.cut_bottom(26) : Box{};
    const std::size_t lines = lines_in(box);
    for (const Standing& row : page_of(standings, lines, standings_page_)) {
        draw_standing(ui, box.cut_top(line_height), row.name,
                      {std::to_string(row.played), std::to_string(row.wins), std::to_string(row.goals),
                       std::to_string(row.assists)},
                      theme::text);
    }
    page_turner(ui, turner.cut_right(120), standings.size(), lines, standings_page_);
}

}  // namespace bankshot
