#include "client/screens/replays/replays_page.hpp"

#include <algorithm>

#include "client/ui/rows.hpp"
#include "client/view/scene/teams.hpp"
#include "common/os/files.hpp"
#include "common/replay/box_score.hpp"
#include "common/replay/folder.hpp"
#include "common/replay/replay.hpp"

namespace bankshot {
namespace {

constexpr std::size_t rows_per_page = 8;
constexpr double note_height = 26;
constexpr double min_one_line_width = 860;  // of an entry, which otherwise takes three

void draw_star(Ui& ui, Vec2 centre, bool starred) {
    std::array<Vec2, 12> rim;
    for (std::size_t corner = 0; corner < rim.size(); ++corner)
        rim[corner] =
            centre + direction(pi / 5 * static_cast<double>(corner) - pi / 2) * (corner % 2 == 0 ? 10 : 4.4);
    if (starred) {
        for (std::size_t corner = 0; corner < 10; ++corner)
            ui.pen().polygon({centre, rim[corner], rim[corner + 1]}, theme::focus);
    }
    ui.pen().path(rim, 1.5, starred ? theme::focus : theme::faint_text);
}

}  // namespace

ReplaysPage::Summary ReplaysPage::summary_of(const std::filesystem::path& file) {
    try {
        Replay replay{file};
        const ReplayMoment end = replay.at(replay.ticks());
        const MatchState& match = end.world.match;
        const bool overtime = match.period > replay.info().rules.match.periods;
        const auto side_name = [&](Team team) {
            return end.sheet.kits[team].name.empty() ? team_in_words(end.sheet, team)
                                                     : end.sheet.kits[team].name;
        };
        return {.date = date_in_words(replay.info().started),
                .length = minutes_and_seconds(replay.ticks() / ticks_per_second),
                .teams = {side_name(Team::Home), side_name(Team::Away)},
                .score = match.score,
                .kits = end.sheet.kits,
                .remark = replay.info().clip            ? "Clip"
                          : match.phase != Phase::Final ? "Unfinished"
                          : match.in_shootout()         ? "Shootout"
                          : overtime                    ? "Overtime"
                                                        : ""};
    } catch (const ReplayError&) {
        return {.problem = "Cannot be played: " + quoted_name(file)};
    }
}

// The viewer may have saved a clip meanwhile.
void ReplaysPage::run(Frame& frame, bool on_top) {
    if (std::exchange(listed_, on_top) || !on_top) return;
    entries_.clear();
    for (auto& file : list_replays(frame.storage.replay_folder())) entries_.push_back({std::move(file)});
}

void ReplaysPage::show_entry(Frame& frame, Box row, Entry& entry) {
    Ui& ui = frame.ui;
    if (!entry.summary) entry.summary = summary_of(entry.file);
    const Summary& summary = *entry.summary;
    const bool stacked = row.width < min_one_line_width;
    Box edit = row.cut_right(64, 6);
    const Box star = stacked ? edit.cut_top(theme::row_height, 4) : row.cut_right(row.height + 4, 6);
    if (ui.button(row, "", Emphasis::Quiet)) frame.navigator.open_replay(entry.file, 0);
    if (ui.button(star, "", Emphasis::Quiet)) {
        try {
            entry.file = set_starred(entry.file, !is_starred(entry.file));
        } catch (const std::runtime_error& error) {
            ui.notify(error.what());
        }
    }
    draw_star(ui, star.centre(), is_starred(entry.file));
    if (ui.button(edit, "Edit", Emphasis::Quiet)) frame.screens.open(replay_file_page(entry.file));

    Box inside = row.inset(14, 0);
    if (!summary.problem.empty()) return ui.text(inside, summary.problem, {Face::Small, theme::faint_text});
    if (stacked) inside = inside.inset(0, 3);
    Box line = stacked ? inside.cut_top(36) : Box{};
    Box& details = stacked ? line : inside;
    ui.text(details.cut_right(stacked ? 44 : 56), summary.length,
            {Face::Small, theme::soft_text, Align::Right});
    ui.text(details.cut_right(stacked ? 72 : 84, 4), summary.remark,
            {Face::Small, theme::faint_text, Align::Right});
    Box when = stacked ? line : inside.cut_left(210, 8).inset(0, 2);
    if (const std::string title = own_title(entry.file); !title.empty())
        ui.text(when.cut_top(20), title, {Face::Strong});
    ui.text(when, summary.date, {Face::Small, theme::soft_text});
    PerTeam<Box> plates;
    if (stacked) {
        for (const Team team : both_teams) {
            Box side = inside.cut_top(23, 2);
            plates[team] = side.cut_left(36, 8);
            ui.text(side, summary.teams[team]);
        }
    } else {
        const double side = (inside.width - 2 * 44 - 2) / 2 - 12;
        ui.text(inside.cut_left(side, 12), summary.teams.home, {Face::Body, theme::text, Align::Right});
        ui.text(inside.cut_right(side, 12), summary.teams.away);
        plates = {inside.column(0, 2, 2).inset(0, 7), inside.column(1, 2, 2).inset(0, 7)};
    }
    for (const Team team : both_teams) {
        const Box& plate = plates[team];
        const bool behind = summary.score[team] < summary.score[opponent(team)];
        ui.fill(plate, behind ? team_shade(summary.kits, team) : team_color(summary.kits, team), 4);
        ui.text(plate, std::to_string(summary.score[team]), {Face::Strong, theme::text, Align::Centre});
    }
}

void ReplaysPage::show(Frame& frame) {
    Ui& ui = frame.ui;
    Box page = ui.page("Replays", 1120, page_height(rows_per_page) + note_height + theme::gap);
    Box buttons = footer(page);
    const std::size_t pages = std::max<std::size_t>((entries_.size() + rows_per_page - 1) / rows_per_page, 1);
    page_ = std::min(page_, pages - 1);

    const bool stacked = page.width < min_one_line_width;
    Box list = page;
    if (entries_.empty()) {
        empty_list(ui,
                   stacked ? list.cut_top(160, theme::gap)
                           : list.cut_top(list.height - note_height - theme::gap, theme::gap),
                   frame.settings.keep_replays
                       ? "Every match that you play or watch will be here."
                       : "Turn on \"Keep replays\" in Settings, and your matches will be here.");
    }
    const std::size_t first = page_ * rows_per_page;
    for (std::size_t index = first; index < std::min(first + rows_per_page, entries_.size()); ++index)
        show_entry(frame, stacked ? list.cut_top(2 * theme::row_height + 4, theme::gap) : next_row(list),
                   entries_[index]);
    if (!stacked) list = page.cut_bottom(note_height);
    const std::string kept = "Old matches make way for new ones. Those with a star or a name are kept";
    note(ui, list,
         kept + (frame.services.record_video ? ". Videos go to your downloads." : ", and so are clips."),
         Face::Small, theme::faint_text);
    const Box turner = ui.narrow() && pages > 1 ? next_row(list) : buttons.centred(160, buttons.height);
    if (stacked) ui.fit_page(list);

    if (ui.back_button(buttons.cut_left(ui.narrow() ? 120 : 200, theme::gap))) frame.screens.close(*this);
    if (!frame.storage.user_can_browse && !frame.devices.last_used().is_touch())
        ui.text(buttons.cut_right(std::min(buttons.width, 280.0)), "Drop a replay file here to play it.",
                {Face::Small, theme::faint_text, Align::Right});
    if (frame.storage.user_can_browse &&
        ui.button(buttons.cut_right(220, theme::gap), "Copy folder's path")) {
        ui.clipboard().write(path_to_utf8(frame.storage.replay_folder()));
        ui.notify("Copied. A replay that you put in that folder is listed here.");
    }
    if (pages == 1) return;
    const std::size_t shown = page_;
    page_turner(ui, turner, entries_.size(), rows_per_page, page_);
    const bool stepped_on = page_ != shown;
    // A list that is taller than the screen needs the wheel for scrolling.
    const double wheel = stacked ? 0 : frame.devices.wheel();
    if (wheel > 0 && page_ > 0) --page_;
    if (wheel < 0 && page_ + 1 < pages) ++page_;
    // Widgets are known by their order, and the last page may have fewer rows.
    const std::size_t rows = std::min(rows_per_page, entries_.size() - page_ * rows_per_page);
    if (page_ != shown) ui.turn_page(stepped_on ? 3 * rows + (frame.storage.user_can_browse ? 2 : 1) : 0);
}

}  // namespace bankshot
