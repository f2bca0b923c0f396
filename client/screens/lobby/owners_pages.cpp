#include "client/screens/lobby/owners_pages.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "client/ui/message_page.hpp"
#include "client/ui/rows.hpp"
#include "client/view/scene/teams.hpp"
#include "common/replay/box_score.hpp"
#include "common/wire/text.hpp"

namespace bankshot {
namespace {

constexpr double options_gutter = 24;
constexpr std::size_t rules_rows = 5;

constexpr std::array<std::pair<std::string_view, OwnersCall>, 3> presets{
    {{"Standard", OwnersCall::PresetStandard},
     {"Duel", OwnersCall::PresetDuel},
     {"Us against bots", OwnersCall::PresetUsAgainstBots}}};

constexpr std::array<std::string_view, 4> ice_labels{"Usual", "Standard", "Chopped", "Fresh"};
constexpr std::array overtime_lengths{0, 60, 120, 300, 600};  // seconds
constexpr std::array spectator_limits{0, 5, 10, 25, 50, 100};
constexpr std::array spectator_delays{0, 5, 10, 30, max_spectator_delay_s};

// Past the highest of the steps there is no limit.
template <typename Number>
void step_limit(std::optional<Number>& limit, int step, std::span<const int> steps) {
    if (step == 0) return;
    if (!limit) {
        if (step < 0) limit = static_cast<Number>(steps.back());
    } else if (step > 0 && std::cmp_greater_equal(*limit, steps.back())) {
        limit.reset();
    } else {
        limit = static_cast<Number>(stepped(static_cast<int>(*limit), step, steps));
    }
}

void ice_row(Ui& ui, const Box& box, std::optional<Ice>& ice) {
    std::size_t index = ice ? static_cast<std::size_t>(*ice) + 1 : 0;
    if (ui.choice(box, "Ice", index, ice_labels))
        ice = index == 0 ? std::nullopt : std::optional{static_cast<Ice>(index - 1)};
}

void overtime_row(Ui& ui, const Box& box, MatchSettings& match) {
    std::optional<int>& seconds = match.overtime_seconds;
    const std::string shown = seconds > 0                       ? minutes_and_seconds(*seconds)
                              : match.tie == TieBreak::Shootout ? "None"
                              : seconds                         ? "None: a draw"
                                                                : "No limit";
    step_limit(seconds, ui.stepper(box, "Overtime", shown), overtime_lengths);
}

}  // namespace

void MatchSettingsPage::show(Frame& frame) {
    Ui& ui = frame.ui;
    const Session& session = joined_.session();
    Box page = ui.page("Match settings", 1160, page_height(rules_rows + 4) + 2 * group_title_height);
    const Box buttons = footer(page);
    const bool applied = ui.button(buttons.column(3, 4, theme::gap), "Apply", Emphasis::Primary);
    if (applied) apply(frame);
    if (ui.back_button(buttons.column(0, 4, theme::gap), "Cancel") || applied || !session.room().owner)
        frame.screens.close(*this);

    Box rules = page.cut_top((rules_rows + 1) * (theme::row_height + theme::gap) + group_title_height);
    caption(ui, page, "ROOM");
    show_options(ui, page.column(0, 2, options_gutter), page.column(1, 2, options_gutter));
    if (session.welcome().fixed_rules || !joined_.between_matches()) {
        match_ = session.rules().match;
        ui.fill(rules.inset(0, theme::gap), theme::groove, theme::control_radius);
        ui.text(rules,
                session.welcome().fixed_rules ? "The server's host has fixed the rules of this room."
                                              : "The rules can be changed between matches.",
                {Face::Body, theme::faint_text, Align::Centre});
        return;
    }
    show_presets(frame, next_row(rules));
    caption(ui, rules, "MATCH");
    show_rules(ui, rules);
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

void MatchSettingsPage::show_rules(Ui& ui, const Box& box) {
    constexpr std::array<std::string_view, 2> mode_labels{"Match", "Shootout"};
    constexpr std::array<std::string_view, 2> tie_labels{"Sudden death", "Shootout"};
    constexpr std::array score_limits{1, 2, 3, 5, 7, 10};
    Box left = box.column(0, 3, 12);
    Box middle = box.column(1, 3, 12);
    Box right = box.column(2, 3, 12);
    ui.choice(next_row(left), "Game", match_.mode, mode_labels);
    rules_row(ui, next_row(left), match_.rule_set);
    ice_row(ui, next_row(left), match_.ice);
    ui.toggle(next_row(left), "Stall and camp timers", match_.timers);

    periods_row(ui, next_row(middle), match_);
    period_length_row(ui, next_row(middle), match_);
    std::optional<int>& limit = match_.score_limit;
    step_limit(limit, ui.stepper(next_row(middle), "First to", limit ? std::to_string(*limit) : "No limit"),
               score_limits);
    ui.choice(next_row(middle), "On a tie", match_.tie, tie_labels);
    overtime_row(ui, next_row(middle), match_);

    team_size_row(ui, next_row(right), match_);
    ui.choice(next_row(right), "Home bots", match_.bots.home, bot_labels);
    ui.choice(next_row(right), "Away bots", match_.bots.away, bot_labels);
    ui.choice(next_row(right), "Home goalie", match_.goalies.home, goalie_labels);
    ui.choice(next_row(right), "Away goalie", match_.goalies.away, goalie_labels);
}

void MatchSettingsPage::show_options(Ui& ui, Box left, Box right) {
    ui.toggle(next_row(left), "Everyone on the home team", options_.people_at_home);
    ui.toggle(next_row(left), "Pause for a player who drops", options_.pause_for_dropped);
    if (joined_.session().can_organise()) {
        ui.toggle(next_row(left), "Only the owner starts a match", options_.owner_starts);
        bool rotates = !options_.no_rotation;
        ui.toggle(next_row(right), "Rotate the queue in at breaks", rotates);
        options_.no_rotation = !rotates;
    }
    std::optional<std::uint32_t>& most = options_.max_spectators;
    step_limit(
        most, ui.stepper(next_row(right), "Most spectators", most ? std::to_string(*most) : "Server's limit"),
        spectator_limits);
    int& delay = options_.spectator_delay_s;
    delay = stepped(delay,
                    ui.stepper(next_row(right), "Spectators see it",
                               delay == 0 ? "Live" : fmt::format("{} s late", delay)),
                    spectator_delays);
}

void MatchSettingsPage::apply(Frame& frame) {
    Session& session = joined_.session();
    if (options_ != session.room().options) session.send(SetOptions{options_});
    if (match_ == session.rules().match) return;
    session.send(SetMatch{match_});
    if (joined_.server_kind() == ServerKind::Hosted) frame.settings.hosted = match_;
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
    const bool organises = owner && session.can_organise();
    const bool kickable = session.room().host_member != member;
    Box page = ui.page("Player", 640,
                       page_height(1U + (organises ? 2U : 0U) +
                                   (!kickable ? 0U
                                    : owner   ? 2U
                                              : 1U)));
    ui.text(ui.beside_title(page, 120), person_.name, {Face::Strong, theme::focus, Align::Right});
    const Box buttons = footer(page);

    bool done = organises && show_owners_rows(frame, page);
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
        frame.screens.open<QuestionPage>(
            "Hand over the room?", person_.name + " becomes its owner, and only they can hand it back.",
            "Hand it over", [&session, member](Frame& /*frame*/) { session.send(HandOver{member}); });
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
