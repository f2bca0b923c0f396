#include <algorithm>
#include <array>
#include <cctype>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "client/play/room_status.hpp"
#include "client/screens/lobby/subpages.hpp"
#include "client/ui/rows.hpp"

namespace bankshot {
namespace {

struct Preset {
    std::string_view label;
    std::string_view help;
    OwnersCall call;
};

constexpr std::array<Preset, 3> presets{
    {{"Standard", "Two teams that fit whoever is here, with bots in the empty places",
      OwnersCall::PresetStandard},
     {"Duel", "One against one, to five goals or four minutes, while the rest queue", OwnersCall::PresetDuel},
     {"Us against bots", "Everyone plays on one team, against a team of bots",
      OwnersCall::PresetUsAgainstBots}}};

enum class SettingsTab : std::uint8_t { Presets, Game, Length, Teams, Room };
constexpr std::array<std::string_view, 5> tab_labels{"Presets", "Game", "Length", "Sides", "Room"};

// Each of the match's tabs has a stretch of the table, so a new row appears without being named here.
std::span<const Setting<MatchSettings>> match_rows_of(SettingsTab tab) {
    const std::span all = settings_of<MatchSettings>();
    const auto place = [&](std::string_view key) {
        return static_cast<std::size_t>(&setting_named<MatchSettings>(key) - all.data());
    };
    const std::array starts{std::size_t{0}, place("periods"), place("team_size"), all.size()};
    const std::size_t index = static_cast<std::size_t>(tab) - 1;
    return all.subspan(starts[index], starts[index + 1] - starts[index]);
}

template <typename Owner>
void explained_row(Ui& ui, Box& column, const Setting<Owner>& setting, Owner& owner, bool changeable) {
    const Box row = column.cut_top(theme::row_height);
    if (changeable) {
        setting_row(ui, row, setting, owner);
    } else {
        const bool on = setting.get(owner) == 1;
        const std::string value = !setting.is_switch() ? setting.shown(owner) : on ? "On" : "Off";
        Box inside = row.inset(14, 0);
        ui.outline(row, theme::edge, theme::control_radius);
        ui.text(inside.cut_right(ui.text_width(value, Face::Strong) + 1, theme::gap), value, {Face::Strong});
        ui.text(inside, setting.label, {.color = theme::soft_text});
    }
    explain(ui, column, setting.help);
}

template <typename Owner>
void explained_rows(Ui& ui, Box& page, std::span<const Setting<Owner>> rows, Owner& owner, bool changeable) {
    Columns columns{ui, page, 2, 20};
    for (std::size_t index = 0; index < rows.size(); ++index)
        explained_row(ui, columns[2 * index < rows.size() ? 0 : 1], rows[index], owner, changeable);
}

class RoomSettings {
public:
    explicit RoomSettings(JoinedRoom& joined) : joined_{&joined} {}

    void operator()(Frame& frame) {
        constexpr double height = 520;
        Ui& ui = frame.ui;
        const Session& session = joined_->session();
        const bool owner = session.room().owner;
        const std::string_view obstacle =
            !owner                          ? "Only the room's owner can change these."
            : session.welcome().fixed_rules ? "The server's host has fixed the rules of this room."
            : !joined_->between_matches()   ? "The rules can be changed between matches."
                                            : "";
        if (!obstacle.empty()) match_ = session.rules().match;
        if (!owner) options_ = session.room().options;

        Box page = ui.page("Settings", 1080, height);
        const double top = page.y;
        show_tabs(ui, page);
        std::vector<Offer> offers{{owner ? "Cancel" : "Back", [&] { frame.screens.close_top(); }}};
        if (owner) offers.push_back({"Apply", [&] { apply(frame); }, Emphasis::Primary});
        button_rows(ui, page, offers, ui.compact() ? Edge::Top : Edge::Bottom);
        if (ui.back_pressed()) frame.screens.close_top();

        if (!obstacle.empty() && (!owner || tab_ != SettingsTab::Room))
            note(ui, page, obstacle, Face::Body, theme::focus);
        if (tab_ == SettingsTab::Presets) {
            show_presets(frame, page, obstacle.empty());
        } else if (tab_ == SettingsTab::Room) {
            explained_rows(ui, page, settings_of<RoomOptions>(), options_, owner);
        } else {
            explained_rows(ui, page, match_rows_of(tab_), match_, obstacle.empty());
        }
        // The page keeps one height, so that its tabs stay under the pointer.
        page.cut_top(std::max(top + (ui.compact() ? ui.screen().height : height - 64) - page.y, 0.0));
        ui.fit_page(page);
    }

private:
    void show_tabs(Ui& ui, Box& page) {
        const Box row = page.cut_top(theme::button_height, 12);
        for (std::size_t index = 0; index < tab_labels.size(); ++index) {
            const auto tab = static_cast<SettingsTab>(index);
            Box place = row.column(index, tab_labels.size(), ui.narrow() ? 2 : theme::gap);
            if (ui.button(place, tab_labels[index], tab == tab_ ? Emphasis::Plain : Emphasis::Quiet))
                tab_ = tab;
            if (tab == tab_) ui.fill(place.cut_bottom(4).inset(10, 0), theme::accent_lit);
        }
    }

    void show_presets(Frame& frame, Box& page, bool changeable) {
        Ui& ui = frame.ui;
        Session& session = joined_->session();
        if (changeable) {
            caption(ui, page, "Pick a kind of match");
            Columns columns{ui, page, presets.size(), 20};
            for (std::size_t index = 0; index < presets.size(); ++index) {
                if (ui.button(columns[index].cut_top(ui.compact() ? 48 : 84), presets[index].label)) {
                    apply(frame);
                    session.send(presets[index].call);
                }
                explain(ui, columns[index], presets[index].help);
            }
        }
        caption(ui, page, "For the evening");
        explained_row(ui, page, setting_named<RoomOptions>("next_match"), options_, session.room().owner);
        caption(ui, page, "As it stands");
        note(ui, page, rules_in_words(match_, options_), Face::Body, theme::soft_text);
    }

    void apply(Frame& frame) {
        Session& session = joined_->session();
        frame.screens.close_top();
        if (options_ != session.room().options) session.send(SetOptions{options_});
        if (match_ == session.rules().match) return;
        session.send(SetMatch{match_});
        if (joined_->server_kind() != ServerKind::Hosted) return;
        // A cup's handicaps are not the host's choice for other nights.
        const HandicapMode usual = std::exchange(frame.settings.hosted, match_).handicaps;
        if (session.cup().playing) frame.settings.hosted.handicaps = usual;
    }

    JoinedRoom* joined_;
    MatchSettings match_ = joined_->session().rules().match;
    RoomOptions options_ = joined_->session().room().options;
    SettingsTab tab_ = SettingsTab::Presets;
};

}  // namespace

void explain(Ui& ui, Box& column, std::string_view help) {
    std::string line{help};
    line[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(line[0])));
    const double height = ui.paragraph_height(line, column.width - 8, Face::Small);
    column.cut_top(3);
    ui.paragraph(column.cut_top(height, 10).inset(4, 0), line, Face::Small, theme::soft_text);
}

Page room_settings_page(JoinedRoom& joined) {
    return RoomSettings{joined};
}

}  // namespace bankshot
