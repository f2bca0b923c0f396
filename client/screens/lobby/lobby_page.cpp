#include "client/screens/lobby/lobby_page.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/play/room_status.hpp"
#include "client/screens/lobby/subpages.hpp"
#include "client/ui/message_page.hpp"
#include "client/ui/rows.hpp"
#include "client/view/scene/teams.hpp"
#include "common/game/referee.hpp"

namespace bankshot {
namespace {

constexpr double gutter = 16;
constexpr double heading_height = 36;
constexpr double person_height = 32;
constexpr double person_gap = 4;
constexpr std::size_t stands_rows = max_team_size;

std::string room_title(const Frame& frame, const Welcome& welcome) {
    if (welcome.room.empty() || frame.settings.streamer) return welcome.server_name;
    return fmt::format("{}  ·  {} {}", welcome.server_name, welcome.listed ? "room" : "room code",
                       welcome.room);
}

// A word at the right of a row, which it is cut from, unless that would leave the name no room.
void mark(Ui& ui, Box& row, std::string_view word, Color color) {
    const double width = ui.text_width(word, Face::Small) + 1;
    if (row.width - width > 70) ui.text(row.cut_right(width, 8), word, {Face::Small, color});
}

void show_name(Ui& ui, Box row, const JoinedRoom& joined, MemberId member, std::string_view name) {
    if (joined.session().room().owner_member == member) mark(ui, row, "owner", theme::faint_text);
    if (joined.chat().is_muted(member)) mark(ui, row, "muted", theme::faint_text);
    ui.text(row, name, {.color = member == joined.session().welcome().member ? theme::focus : theme::text});
}

Color ping_color(int ms) {
    constexpr int fair_ms = 90;
    constexpr int poor_ms = 180;
    return ms < fair_ms ? theme::faint_text : ms < poor_ms ? theme::focus : theme::accent_lit;
}

// Such as "Next: Ann, Bob v Cat  ·  Series 2–1".
std::string next_match_in_words(const JoinedRoom& joined) {
    const Session& session = joined.session();
    const NextUp& next = session.next_up();
    if (session.cup().playing) return cup_status(session.cup());
    if (next_fixture(session.cup()))
        return fmt::format("{}  ·  {}",
                           joined.between_matches() ? "Next: a friendly" : "A friendly is under way",
                           cup_status(session.cup()));
    const auto side = [&](Team team) {
        return next.teams[team].empty() ? "bots" : fmt::format("{}", fmt::join(next.teams[team], ", "));
    };
    std::string words = !joined.between_matches()
                            ? "A match is under way"
                            : fmt::format("Next: {} v {}", side(Team::Home), side(Team::Away));
    if (!next.caption.empty()) words += "  ·  " + next.caption;
    if (next.sitting_out.empty() || !joined.between_matches()) return words;
    words += fmt::format("  ·  Sitting out: {}", fmt::join(next.sitting_out, ", "));
    const std::size_t unnamed = next.sitting_out_count - next.sitting_out.size();
    return unnamed > 0 ? fmt::format("{} and {} more", words, unnamed) : words;
}

// What is holding things up, or else what to do about it.
std::string next_step_in_words(const JoinedRoom& joined) {
    const Session& session = joined.session();
    const RoomState& room = session.room();
    if (room.vote && !session.reconnecting()) return vote_in_words(*room.vote);
    const std::vector<std::string> news = room_status(joined);
    if (!news.empty() && news.front() != alert_in_words(session)) return news.front();
    if (session.cup().playing && room.players.empty() && joined.between_matches())
        return "Nobody is on for these teams. The owner can start it for the bots, or choose another under "
               "Cup.";
    if (session.cup().playing && !joined.on_ice())
        return "You are watching. The cup puts you on for your own matches.";
    if (!joined.on_ice()) return "You are watching. Press Play to get on the ice.";
    if (!joined.between_matches()) return "You are on the ice, and the match goes on behind this page.";
    const std::string count = fmt::format(
        "{} of {} ready.", std::ranges::count(room.players, true, &Player::ready), room.players.size());
    if (waits_for_owner(room))
        return count + (room.owner ? " Press Start now to begin." : " The owner will start.");
    return count + (joined.is_ready() ? " It starts when everyone is." : " Press Ready to start.");
}

// The one or two things that can be done about what comes next.
std::vector<Offer> next_match_offers(Frame& frame, JoinedRoom& joined) {
    Session& session = joined.session();
    const RoomState& room = session.room();
    const auto send = [&](ClientMessage request) {
        return [&frame, &session, request = std::move(request)] {
            session.send(request);
            frame.ui.ignore_double_click();
        };
    };
    if (room.vote && room.vote->may_vote && !session.reconnecting()) {
        const auto ask = [&frame, &session, vote = *room.vote] {
            ask_to_confirm(frame, "Vote to kick?",
                           "With enough votes, " + vote.name + " is put out of the room.", "Kick them",
                           [&session, target = vote.target](Frame& /*frame*/) {
                               const auto& now = session.room().vote;
                               if (now && now->target == target) session.send(CastVote{true});
                           });
        };
        return {{"Kick", ask}, {"Keep", send(CastVote{false})}};
    }
    std::vector<Offer> offers;
    if (const std::vector<Claim>& claims = session.claims().claims; !claims.empty()) {
        offers.push_back({claims.front().member == session.welcome().member ? "That's me" : "Who is that?",
                          [&] { frame.navigator.open(RoomPage::Claim, joined); }});
    }
    if (session.cup().format) offers.push_back({"Cup", [&] { frame.navigator.open(RoomPage::Cup, joined); }});
    if (!room.owner) return offers;
    const MatchState& match = session.confirmed().match;
    if (!joined.between_matches()) {
        const bool paused = room.pause == Pause::ByOwner || room.pause == Pause::ForDropped;
        offers.push_back({paused ? "Resume" : "Pause", send(SetPaused{!paused})});
        return offers;
    }
    if (next_match_in(session) == NextMatch::Friendly)
        offers.push_back({"Next match", send(CupRequest{CupRequest::Action::NextMatch})});
    if (match.phase == Phase::WarmUp && match.phase_ticks > 0)
        offers.push_back({"Cancel start", send(OwnersCall::CancelCountdown)});
    if (!is_about_to_start(match)) offers.push_back({"Start now", send(OwnersCall::Start)});
    return offers;
}

}  // namespace

// Nobody should miss a match behind the lobby. It waits for the end of a line, whose rest would be taken for
// controls, and for someone in the stands to finish with a page that lies on it.
void LobbyPage::run(Frame& frame, bool on_top) {
    const bool between = joined_.between_matches();
    opened_between_matches_ = opened_between_matches_ || between;
    if (opened_between_matches_ && !between && (on_top || joined_.on_ice()) && !frame.ui.typing())
        frame.screens.close(*this);
}

// Widgets that come and go are shown last, so that the focus stays where it is when they do.
void LobbyPage::show(Frame& frame) {
    Ui& ui = frame.ui;
    if (frame.devices.pressed(Action::Lobby) && !ui.typing()) frame.screens.close(*this);
    Box page = ui.page("Lobby", 1080, 560);
    const std::string title = room_title(frame, joined_.session().welcome());
    if (ui.narrow()) {
        note(ui, page, title, Face::Small, theme::soft_text);
    } else {
        ui.text(ui.beside_title(page, 110), title, {Face::Strong, theme::soft_text, Align::Right});
    }
    show_buttons(frame, page);

    if (!ui.typing()) open_chat_if_asked(frame, joined_);
    chat_row_.show(frame, page.cut_bottom(ui.hittable(38), 6), joined_);
    // After the text field, which takes Back for itself.
    if (ui.back_pressed()) frame.screens.close(*this);

    const double top = page.y;
    show_what_comes_next(frame, page);
    {
        Columns columns{ui, page, 3, gutter};
        show_team(frame, columns[0], Team::Home);
        show_team(frame, columns[1], Team::Away);
        show_stands(frame, columns[2]);
    }
    // The chat takes up the slack, so that the buttons beneath it stay put when people come and go.
    const Box chat = page.cut_top(ui.compact() ? 140 : std::max(top + 444 - page.y, 54.0), theme::gap);
    ui.fill(chat, theme::groove, theme::control_radius);
    draw_chat(frame, chat.inset(12, 6), joined_);
    ui.fit_page(page);
}

void LobbyPage::show_buttons(Frame& frame, Box& page) {
    Ui& ui = frame.ui;
    // Where the page scrolls, they are in sight from the start.
    Box row = ui.compact() ? page.cut_top(theme::button_height, theme::gap) : footer(page);
    const Box first = ui.narrow() ? row : row.cut_right(row.width * 0.3, theme::gap);
    const bool ready = joined_.is_ready();
    const bool plays = joined_.plays();
    const bool asked = joined_.asks_for_ready();
    const char* label = !plays ? "Play" : !asked ? "Back to the match" : ready ? "Not ready" : "Ready";
    if (ui.button(first, label, asked && ready ? Emphasis::Plain : Emphasis::Primary)) {
        if (!plays) {
            joined_.set_role(Role::Player);
        } else if (asked) {
            joined_.set_ready(!ready);
        } else {
            frame.screens.close(*this);
        }
        ui.ignore_double_click();
    }
    const std::vector<Offer> offers{{"Close", [&] { frame.screens.close(*this); }},
                                    {"More", [&] { frame.screens.open(more_page(joined_)); }},
                                    {"Settings", [&] { frame.screens.open(room_settings_page(joined_)); }},
                                    {"Invite", [&] { frame.navigator.open(RoomPage::Invites, joined_); }}};
    ui.narrow() ? button_rows(ui, page, offers, Edge::Top) : button_row(ui, row, offers);
}

void LobbyPage::show_what_comes_next(Frame& frame, Box& page) {
    constexpr double padding = 10;
    Ui& ui = frame.ui;
    const Session& session = joined_.session();
    const std::vector<Offer> offers = next_match_offers(frame, joined_);
    double offers_width = 0;
    for (const Offer& offer : offers) offers_width += ui.text_width(offer.label, Face::Strong) + 44;
    if (ui.narrow()) offers_width = 0;

    struct Line {
        std::string text;
        Face face;
        Color color;
    };
    const std::array<Line, 3> lines{
        {{next_match_in_words(joined_), Face::Strong, theme::focus},
         {next_step_in_words(joined_), Face::Body, theme::text},
         {rules_in_words(session.rules().match, session.room().options), Face::Small, theme::soft_text}}};
    const double width = page.width - 3 * padding - offers_width;
    double height = 2 * padding - 3;
    for (const Line& line : lines) height += ui.paragraph_height(line.text, width, line.face) + 3;
    Box card = page.cut_top(height, ui.narrow() ? theme::gap : 12);
    ui.fill(card, theme::row, theme::control_radius);
    card = card.inset(padding, padding);
    const Box beside_words =
        card.cut_right(offers_width, padding).centred(offers_width, theme::button_height);
    for (const Line& line : lines)
        ui.paragraph(card.cut_top(ui.paragraph_height(line.text, width, line.face), 3), line.text, line.face,
                     line.color);
    if (offers.empty()) return;
    ui.narrow() ? button_rows(ui, page, offers, Edge::Top) : button_row(ui, beside_words, offers);
}

Box LobbyPage::person_row(Frame& frame, Box& column, const ListedSpectator& person, int handicap) {
    Ui& ui = frame.ui;
    const Session& session = joined_.session();
    const Box row = column.cut_top(ui.hittable(person_height), person_gap);
    if (ui.button(row, {}, Emphasis::Quiet)) {
        if (person.member == session.welcome().member && !session.room().owner) {
            frame.navigator.open(RoomPage::LocalPlayers, joined_);
        } else {
            frame.screens.open(person_page(joined_, person));
        }
    }
    Box inside = row.inset(12, 0);
    // Three dots say that the row opens something.
    const Vec2 dots = inside.cut_right(4, 10).centre();
    for (const double y : {-5.0, 0.0, 5.0}) ui.pen().disc(dots + Vec2{0, y}, 1.5, theme::faint_text);
    if (handicap > 0 && session.rules().match.handicaps != HandicapMode::Off)
        mark(ui, inside, fmt::format("+{}", handicap), theme::good);
    return inside;
}

void LobbyPage::show_team(Frame& frame, Box& column, Team team) {
    Ui& ui = frame.ui;
    const Session& session = joined_.session();
    const RoomState& room = session.room();
    const MatchState& match = session.confirmed().match;
    Box heading = column.cut_top(ui.hittable(heading_height), 6);
    const bool here = joined_.on_ice() && std::ranges::all_of(room.own_seats, [&](OwnSeat seat) {
                          return team_of(seat.slot) == team;
                      });
    // The cup decides the sides of its matches.
    if (!here && !session.cup().playing && ui.button(heading.cut_right(84, theme::gap), "Join"))
        joined_.join_team(team);
    ui.fill(heading, team_color(session.kits(), team), theme::control_radius);
    heading = heading.inset(12, 0);
    if (match.phase != Phase::WarmUp)
        ui.text(heading.cut_right(36), std::to_string(match.score[team]),
                {Face::Strong, theme::text, Align::Right});
    ui.text(heading, session.kits().title(team), {Face::Strong});

    int bots = 0;
    for (const Slot slot : slots_of(team)) {
        const auto player = std::ranges::find(room.players, slot, &Player::slot);
        if (player == room.players.end()) {
            if (session.confirmed().skaters[slot].on_ice) ++bots;
            continue;
        }
        Box row =
            person_row(frame, column, {player->member, player->name, player->seat, player->next_handicap},
                       player->handicap);
        if (player->number)
            ui.text(row.cut_left(26 * ui.letters()), std::to_string(*player->number),
                    {Face::Small, theme::soft_text});
        if (player->dropped || player->away) {
            mark(ui, row, player->dropped ? "dropped" : "away", theme::focus);
        } else if (player->ready && joined_.between_matches()) {
            mark(ui, row, "ready", theme::good);
        }
        const int ms = session.pings().ms[slot];
        if (!player->dropped) mark(ui, row, fmt::format("{} ms", ms), ping_color(ms));
        if (player->reserved) mark(ui, row, "reserved", theme::faint_text);
        show_name(ui, row, joined_, player->member, player->name);
    }
    if (bots > 0) {
        const Box row = column.cut_top(person_height, person_gap);
        ui.outline(row, theme::row, theme::control_radius);
        ui.text(row.inset(12, 0),
                fmt::format("{} bot{}, {}", bots, bots == 1 ? "" : "s", bot_level_in_words(session, team)),
                {Face::Small, theme::faint_text});
    }
    column.cut_top(theme::gap);
}

void LobbyPage::show_stands(Frame& frame, Box& column) {
    Ui& ui = frame.ui;
    const Session& session = joined_.session();
    const SpectatorList& list = session.spectator_list();
    std::vector<ListedSpectator> people = list.queue;
    people.insert(people.end(), list.spectators.begin(), list.spectators.end());

    Box heading = column.cut_top(ui.hittable(heading_height), 6);
    if (joined_.plays() && ui.button(heading.cut_right(84, theme::gap), "Watch"))
        joined_.set_role(Role::Spectator);
    if (people.size() > stands_rows)
        page_turner(ui, heading.cut_right(120), people.size(), stands_rows, stands_page_);
    const std::uint32_t count = session.room().spectators;
    ui.text(heading.inset(4, 0), count == 0 ? "Stands" : fmt::format("Stands  {}", count), {Face::Strong});
    for (const ListedSpectator& person : page_of(people, stands_rows, stands_page_)) {
        Box row = person_row(frame, column, person, person.handicap);
        const auto place = static_cast<std::size_t>(&person - people.data());
        if (place < list.queue.size()) mark(ui, row, fmt::format("queue {}", place + 1), theme::good);
        show_name(ui, row, joined_, person.member, person.name);
    }
    if (people.empty() && !ui.narrow())
        ui.text(column.cut_top(person_height).inset(4, 0), "Nobody is watching.",
                {Face::Small, theme::faint_text});
    column.cut_top(theme::gap);
}

}  // namespace bankshot
