#include "client/screens/lobby/lobby_page.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "client/play/room_status.hpp"
#include "client/screens/lobby/box_score_page.hpp"
#include "client/screens/lobby/handicaps_page.hpp"
#include "client/screens/lobby/owners_pages.hpp"
#include "client/screens/lobby/tables.hpp"
#include "client/ui/invites.hpp"
#include "client/ui/message_page.hpp"
#include "client/ui/rows.hpp"
#include "client/view/scene/teams.hpp"
#include "common/game/bot_names.hpp"

namespace bankshot {
namespace {

constexpr double gutter = 16;
constexpr double heading_height = 36;
constexpr double person_height = 31;
constexpr double person_gap = 4;
constexpr double handicap_width = 32;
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
    ListedSpectator person;
    std::size_t queue_place = 0;  // zero: they only watch
};

std::vector<Waiting> people_in(const SpectatorList& list) {
    std::vector<Waiting> people;
    people.reserve(list.queue.size() + list.spectators.size());
    for (const ListedSpectator& person : list.queue) people.push_back({person, people.size() + 1});
    for (const ListedSpectator& person : list.spectators) people.push_back({person});
    return people;
}

}  // namespace

// Nobody should miss the faceoff behind the lobby or a page that lies on it, nor have the rest of a line
// taken for controls.
void LobbyPage::run(Frame& frame, bool /*on_top*/) {
    const bool between = joined_.between_matches();
    if (std::exchange(was_between_matches_, between) && !between && joined_.on_ice() && !frame.ui.typing())
        frame.screens.close(*this);
}

// Widgets that come and go are shown last, so that the focus stays where it is when they do.
void LobbyPage::show(Frame& frame) {
    Ui& ui = frame.ui;
    const Session& session = joined_.session();
    const bool owner = session.room().owner;
    if (std::exchange(was_owner_, owner) != owner && !ui.typing()) ui.turn_page(0);
    if (frame.devices.pressed(Action::Lobby) && !ui.typing()) frame.screens.close(*this);

    const double rosters_height = max_team_size * (ui.hittable(person_height) + person_gap);
    Box page = ui.page("Lobby", 1170, 409 + rosters_height);
    show_title(frame, ui.beside_title(page, 110));
    // Where the page scrolls, its buttons are in sight from the start.
    const auto strip = [&](double height, double gap) {
        return ui.compact() ? page.cut_top(height, gap) : page.cut_bottom(height, gap);
    };
    const Box buttons = strip(theme::button_height, owner ? theme::gap : 14);
    const Box owners_buttons = owner ? strip(theme::row_height, 14) : Box{};
    const Box headings = page.cut_top(ui.hittable(heading_height), 6);
    const Box rosters = page.cut_top(rosters_height);
    Box news = page.cut_top(40, 2);
    const bool has_league = session.has_league();
    const Box season = has_league ? page.cut_right(std::max(page.width * 0.28, 300.0), theme::gap) : Box{};
    const Box tonight =
        page.cut_right(has_league ? season.width - 52 : headings.column(2, 3, gutter).width, theme::gap);
    Box chat = page;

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
    if (!session.room().vote) show_last_match(frame, news);
    show_status(frame, news);
    show_team(frame, rosters.column(0, 3, gutter), Team::Home);
    show_team(frame, rosters.column(1, 3, gutter), Team::Away);
    show_stands(frame, rosters.column(2, 3, gutter), stands_heading);
    show_tonights_table(ui, tonight, session.tonight(), tonights_page_);
    if (has_league) show_seasons_table(frame, season, joined_, seasons_page_);
}

void LobbyPage::show_title(Frame& frame, Box line) {
    Ui& ui = frame.ui;
    const std::string cup = cup_status(joined_.session().cup());
    if (!cup.empty())
        ui.text(line.cut_left(std::min(ui.text_width(cup, Face::Strong) + 1, line.width * 0.7), gutter), cup,
                {Face::Strong, theme::focus});
    ui.text(line, room_title(frame, joined_.session().welcome()),
            {Face::Strong, theme::soft_text, Align::Right});
}

void LobbyPage::show_last_match(Frame& frame, Box& line) {
    const Session& session = joined_.session();
    if (session.scoresheet().skaters.empty()) return;
    if (frame.ui.button(line.cut_right(116, theme::gap).inset(0, 2), "Box score"))
        frame.screens.open<BoxScorePage>(session);
    if (session.scoresheet().final &&
        frame.ui.button(line.cut_right(130, theme::gap).inset(0, 2), "Copy result"))
        copy_result(frame, joined_);
}

void LobbyPage::show_footer(Frame& frame, const Box& buttons) {
    Ui& ui = frame.ui;
    // By the longest label of each, so that none moves when its label changes.
    std::vector<std::string_view> labels{"Back to the ice", "Name and players", "All invites", "Copy invite",
                                         "Back to the match"};
    const bool has_league = joined_.session().has_league();
    if (has_league) labels.insert(labels.end() - 1, "Cup");
    const std::vector<Box> places = button_places(ui, buttons, labels);
    const bool rematch = next_match_in(joined_.session()) == NextMatch::Rematch;
    if (!joined_.plays()) {
        if (ui.button(places.back(), "Play", Emphasis::Primary)) joined_.set_role(Role::Player);
    } else if (!joined_.asks_for_ready()) {
        if (ui.button(places.back(), "Back to the match", Emphasis::Primary)) frame.screens.close(*this);
    } else if (joined_.is_ready()) {
        if (ui.button(places.back(), "Not ready")) joined_.session().send(SetReady{false});
    } else if (ui.button(places.back(), rematch ? "Rematch" : "Ready", Emphasis::Primary)) {
        joined_.session().send(SetReady{true});
    }
    if (has_league && ui.button(places[4], "Cup")) frame.navigator.open(RoomPage::Cup, joined_);
    if (ui.button(places[3], "Copy invite"))
        copy_invite(frame, joined_, invites_to(joined_, frame.services).front());
    if (ui.button(places[2], "All invites")) frame.navigator.open(RoomPage::Invites, joined_);
    if (ui.button(places[1], "Name and players")) frame.navigator.open(RoomPage::LocalPlayers, joined_);
    if (ui.button(places[0], joined_.on_ice() && joined_.between_matches() ? "Back to the ice" : "Close"))
        frame.screens.close(*this);
}

void LobbyPage::show_owners_buttons(Frame& frame, const Box& buttons) {
    Ui& ui = frame.ui;
    Session& session = joined_.session();
    const RoomState& room = session.room();
    const MatchState& match = session.confirmed().match;
    const auto call = [&](OwnersCall what) { return [&session, what] { session.send(what); }; };
    std::vector<Offer> offers;
    const auto offer = [&](std::string_view label, std::function<void()> act) {
        offers.push_back({label, std::move(act)});
    };
    // The cup decides the names and the sides of its matches.
    const bool lined_up = session.cup().playing.has_value();

    offer("Match settings", [&] { frame.screens.open<MatchSettingsPage>(joined_); });
    if (!lined_up) offer("Team names", [&] { frame.screens.open<KitsPage>(joined_); });
    if (session.rules().match.handicaps != HandicapMode::Off)
        offer("Handicaps", [&] { frame.screens.open<HandicapsPage>(joined_); });
    offer(room.options.teams_locked ? "Unlock teams" : "Lock teams", [&] {
        RoomOptions options = room.options;
        options.teams_locked = !options.teams_locked;
        session.send(SetOptions{options});
    });
    if (joined_.between_matches()) {
        if (!lined_up) offer("Shuffle", call(OwnersCall::Shuffle));
        if (!lined_up) offer("Balance", call(OwnersCall::Balance));
        offer(room.countdown_held ? "Release start" : "Hold start",
              call(room.countdown_held ? OwnersCall::ReleaseCountdown : OwnersCall::HoldCountdown));
        const bool cancels = match.phase == Phase::WarmUp && match.phase_ticks > 0;
        offer(cancels ? "Cancel start" : "Start now",
              call(cancels ? OwnersCall::CancelCountdown : OwnersCall::Start));
        if (next_match_in(session) == NextMatch::Friendly)
            offers.push_back({"Next match", [&] { session.send(CupRequest{CupRequest::Action::NextMatch}); },
                              Emphasis::Primary});
    } else {
        offer("Stop the match", [&] {
            ask_to_confirm(frame, "Stop the match?", "Everyone goes back to warm-up, and the score is lost.",
                           "Stop it", [&session](Frame& /*frame*/) { session.send(OwnersCall::Stop); });
        });
        const bool paused = room.pause == Pause::ByOwner || room.pause == Pause::ForDropped;
        offer(paused ? "Resume" : "Pause", [&session, paused] { session.send(SetPaused{!paused}); });
    }
    button_row(ui, buttons, offers);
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
    } else if (!news.empty() && news.front() != alert_in_words(session)) {
        ui.text(line, news.front(), {Face::Strong, theme::focus});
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

Box LobbyPage::person_row(Frame& frame, const Box& row, const ListedSpectator& person) {
    Ui& ui = frame.ui;
    const bool own = person.member == joined_.session().welcome().member;
    if (ui.button(row, {}, Emphasis::Quiet)) {
        if (own) {
            frame.navigator.open(RoomPage::LocalPlayers, joined_);
        } else {
            frame.screens.open<PersonPage>(joined_, person);
        }
    }
    Box inside = row.inset(12, 0);
    if (joined_.session().rules().match.handicaps != HandicapMode::Off)
        ui.text(inside.cut_right(handicap_width, 6), fmt::format("+{}", person.handicap),
                {Face::Small, person.handicap > 0 ? theme::good : theme::faint_text, Align::Right});
    return inside;
}

void LobbyPage::show_team(Frame& frame, Box box, Team team) {
    Ui& ui = frame.ui;
    const Session& session = joined_.session();
    const RoomState& room = session.room();
    const bool numbered =
        std::ranges::any_of(room.players, [](const Player& player) { return player.number.has_value(); });
    for (const Slot slot : slots_of(team)) {
        const auto player = std::ranges::find(room.players, slot, &Player::slot);
        if (player == room.players.end()) continue;
        Box row = person_row(frame, box.cut_top(ui.hittable(person_height), person_gap),
                             {player->member, player->name, player->seat, player->handicap});
        if (numbered)
            ui.text(row.cut_left(26), player->number ? std::to_string(*player->number) : "",
                    {Face::Small, theme::soft_text});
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
        ui.text(row.inset(12, 0), fmt::format("{}, {}", bot_name(slot), bot_level_in_words(session, team)),
                {Face::Small, theme::faint_text});
    }
}

void LobbyPage::show_stands(Frame& frame, Box box, Box heading) {
    Ui& ui = frame.ui;
    const Session& session = joined_.session();
    const std::vector<Waiting> people = people_in(session.spectator_list());
    for (const Waiting& waiting : page_of(people, stands_rows, stands_page_)) {
        const ListedSpectator& person = waiting.person;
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

}  // namespace bankshot
