#include "client/screens/lobby/owners_pages.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "client/ui/rows.hpp"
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
    Box page = ui.page("Match settings", 1160, page_height(rules_rows + 3) + 2 * group_title_height);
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

void PersonPage::show(Frame& frame) {
    Ui& ui = frame.ui;
    Session& session = joined_.session();
    const bool owner = session.room().owner;
    Box page = ui.page("Player", 560, page_height(owner ? 4 : 2));
    ui.text(ui.beside_title(page, 120), name_, {Face::Strong, theme::focus, Align::Right});
    const Box buttons = footer(page);

    bool muted = joined_.chat().is_muted(member_);
    if (ui.toggle(next_row(page), "Mute, on this machine", muted)) joined_.chat().set_muted(member_, muted);
    bool done = ui.button(next_row(page), "Call a vote to kick");
    if (done) session.send(CallVote{member_});
    if (owner) {
        text_row(frame, next_row(page), {"Reason", "Shown to whoever is kicked", chat_limit.characters},
                 reason_);
        if (ui.button(next_row(page), "Kick now", Emphasis::Primary)) {
            session.send(Kick{member_, clean_text(reason_, chat_limit).value_or("")});
            done = true;
        }
    }
    if (ui.back_button(buttons) || done) frame.screens.close(*this);
}

}  // namespace bankshot
