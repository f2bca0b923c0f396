#include "client/screens/lobby/owners_pages.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "client/ui/message_page.hpp"
#include "client/ui/rows.hpp"
#include "client/view/scene/teams.hpp"
#include "common/wire/text.hpp"

namespace bankshot {
namespace {

constexpr double options_gutter = 24;
constexpr std::size_t match_columns = 3;
constexpr std::size_t room_columns = 2;

constexpr std::array<std::pair<std::string_view, OwnersCall>, 3> presets{
    {{"Standard", OwnersCall::PresetStandard},
     {"Duel", OwnersCall::PresetDuel},
     {"Us against bots", OwnersCall::PresetUsAgainstBots}}};

template <typename Owner>
std::size_t rows_of_settings(std::size_t columns) {
    return (settings_of<Owner>().size() + columns - 1) / columns;
}

template <typename Owner>
void show_settings(Ui& ui, const Box& box, std::size_t columns, Owner& owner) {
    const std::size_t rows = rows_of_settings<Owner>(columns);
    std::size_t index = 0;
    Box column;
    for (const Setting<Owner>& setting : settings_of<Owner>()) {
        if (index % rows == 0) column = box.column(index / rows, columns, 12);
        setting_row(ui, next_row(column), setting, owner);
        ++index;
    }
}

}  // namespace

void MatchSettingsPage::show(Frame& frame) {
    Ui& ui = frame.ui;
    const Session& session = joined_.session();
    Box page = ui.page(room_shown_ ? "Room options" : "Match settings", 1160,
                       page_height(1 + rows_of_settings<MatchSettings>(match_columns)));
    const Box buttons = footer(page);
    const bool applied = ui.button(buttons.column(3, 4, theme::gap), "Apply", Emphasis::Primary);
    if (applied) apply(frame);
    if (ui.back_button(buttons.column(0, 4, theme::gap), "Cancel") || applied || !session.room().owner)
        frame.screens.close(*this);
    if (ui.button(buttons.column(1, 4, theme::gap), room_shown_ ? "Match settings" : "Room options"))
        room_shown_ = !room_shown_;

    const bool fixed = session.welcome().fixed_rules || !joined_.between_matches();
    if (fixed) match_ = session.rules().match;
    if (room_shown_) return show_settings(ui, page, room_columns, options_);
    if (fixed) {
        return empty_list(ui, page,
                          session.welcome().fixed_rules
                              ? "The server's host has fixed the rules of this room."
                              : "The rules can be changed between matches.");
    }
    show_presets(frame, next_row(page));
    show_settings(ui, page, match_columns, match_);
}

void MatchSettingsPage::show_presets(Frame& frame, Box row) {
    frame.ui.text(row.cut_left(150), "Use a preset", {.color = theme::soft_text});
    for (std::size_t preset = 0; preset < presets.size(); ++preset) {
        if (!frame.ui.button(row.column(preset, presets.size(), theme::gap), presets[preset].first)) continue;
        apply(frame);
        joined_.session().send(presets[preset].second);
        frame.screens.close(*this);
    }
}

void MatchSettingsPage::apply(Frame& frame) {
    Session& session = joined_.session();
    if (options_ != session.room().options) session.send(SetOptions{options_});
    if (match_ == session.rules().match) return;
    session.send(SetMatch{match_});
    if (joined_.server_kind() != ServerKind::Hosted) return;
    // A cup's handicaps are not the host's choice for other nights.
    const HandicapMode usual = std::exchange(frame.settings.hosted, match_).handicaps;
    if (session.cup().playing) frame.settings.hosted.handicaps = usual;
}

void KitsPage::show(Frame& frame) {
    Ui& ui = frame.ui;
    Box page = ui.page("Names and colours", 880, page_height(2) + 2 * group_title_height);
    const Box buttons = footer(page);
    ui.text(page.cut_bottom(group_title_height),
            "Colours that a colour-blind player could take for the other team's are left out.",
            {Face::Small, theme::faint_text});
    if (std::exchange(fresh_, false) && frame.devices.last_used().is_keyboard()) ui.start_typing();
    for (const Team team : both_teams) {
        Box column = page.column(static_cast<std::size_t>(team), 2, options_gutter);
        Kit& kit = kits_[team];
        caption(ui, column, team_headline({}, team));
        team_name_row(frame, next_row(column), kit.name, Kits{}.title(team));
        color_row(ui, next_row(column), kit.color, kits_[opponent(team)].color);
    }
    const bool applied = ui.button(buttons.column(1, 2, options_gutter), "Apply", Emphasis::Primary);
    if (applied) {
        for (const Team team : both_teams)
            kits_[team].name = clean_text(kits_[team].name, team_name_limit).value_or("");
        joined_.session().send(SetKits{kits_});
    }
    if (ui.back_button(buttons.column(0, 2, options_gutter), "Cancel") || applied ||
        !joined_.session().room().owner)
        frame.screens.close(*this);
}

void PersonPage::show(Frame& frame) {
    Ui& ui = frame.ui;
    Session& session = joined_.session();
    const MemberId member = person_.member;
    const bool owner = session.room().owner;
    const bool kickable = session.room().host_member != member;
    Box page = ui.page("Player", 640,
                       page_height(1U + (owner ? 2U : 0U) +
                                   (!kickable ? 0U
                                    : owner   ? 2U
                                              : 1U)));
    ui.text(ui.beside_title(page, 120), person_.name, {Face::Strong, theme::focus, Align::Right});
    const Box buttons = footer(page);

    bool done = owner && show_owners_rows(frame, page);
    bool muted = joined_.chat().is_muted(member);
    if (ui.toggle(next_row(page), "Mute, on this machine", muted)) joined_.chat().set_muted(member, muted);
    if (kickable && ui.button(next_row(page), "Call a vote to kick")) {
        session.send(CallVote{member});
        done = true;
    }
    if (kickable && owner) {
        Box row = next_row(page);
        const Box kick = row.cut_right(130, theme::gap);
        text_row(frame, row, {"Reason", "Shown to whoever is kicked", chat_limit.characters}, reason_);
        if (ui.button(kick, "Kick now", Emphasis::Primary)) {
            session.send(Kick{member, clean_text(reason_, chat_limit).value_or("")});
            done = true;
        }
    }
    if (ui.back_button(buttons) || done) frame.screens.close(*this);
}

bool PersonPage::show_owners_rows(Frame& frame, Box& page) {
    Ui& ui = frame.ui;
    Session& session = joined_.session();
    const MemberId member = person_.member;
    const Box moves = next_row(page);
    constexpr std::array<std::optional<Team>, 3> places{Team::Home, Team::Away, std::nullopt};
    bool done = false;
    for (std::size_t index = 0; index < places.size(); ++index) {
        const std::optional<Team> team = places[index];
        if (!ui.button(moves.column(index, places.size(), theme::gap),
                       "To " + (team ? session.kits().title(*team) : "the stands")))
            continue;
        session.send(MoveSeat{member, person_.seat, team});
        done = true;
    }

    const Box row = next_row(page);
    if (ui.button(row.column(0, 2, theme::gap), "Hand over the room")) {
        ask_to_confirm(frame, "Hand over the room?",
                       person_.name + " becomes its owner, and only they can hand it back.", "Hand it over",
                       [&session, member](Frame& /*frame*/) { session.send(HandOver{member}); });
        done = true;
    }
    const std::vector<Player>& players = session.room().players;
    if (const auto player = std::ranges::find(players, member, &Player::member); player != players.end()) {
        bool reserved = player->reserved;
        if (ui.toggle(row.column(1, 2, theme::gap), "Reserve this place", reserved))
            session.send(ReserveSeats{member, reserved});
    }
    return done;
}

}  // namespace bankshot
