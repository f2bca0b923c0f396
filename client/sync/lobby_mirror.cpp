#include "client/sync/lobby_mirror.hpp"

#include <tuple>
#include <utility>

#include "common/wire/scoresheet.hpp"

namespace bankshot {
namespace {

// A caller who takes no lines must not make them pile up.
constexpr std::size_t max_untaken_lines = 256;
// Nor may a server make the list of the stands grow without end.
constexpr std::size_t max_onlookers = 1000;

struct MirrorUpdate {
    LobbyMirror& mirror;

    void operator()(Welcome&& welcome) const {
        mirror.welcome = std::move(welcome);
        mirror.scoresheet = {};
        mirror.kits = {};
        mirror.next_up = {};
        mirror.claims = {};
        mirror.season = {};
        mirror.rating_changes.clear();
        mirror.cup = {};
        mirror.cup_path.clear();
    }
    void operator()(SeasonTable&& season) const { mirror.season = std::move(season); }
    void operator()(RatingChanges&& last) const { mirror.rating_changes = std::move(last.changes); }
    void operator()(CupProgress&& progress) const {
        mirror.cup.format = progress.format;
        mirror.cup.teams.resize(progress.teams);
        mirror.cup.results = std::move(progress.results);
        mirror.cup.playing = progress.playing;
        mirror.cup_path = std::move(progress.path);
    }
    void operator()(CupEntry&& entry) const {
        if (entry.index < mirror.cup.teams.size()) mirror.cup.teams[entry.index] = std::move(entry.team);
    }
    void operator()(Kits&& kits) const { mirror.kits = std::move(kits); }
    void operator()(RoomState&& room) const {
        if (moves_to_delayed_stands(mirror.room, room)) mirror.scoresheet = {};
        mirror.room = std::move(room);
    }
    void operator()(const SpectatorList& part) const {
        SpectatorList& list = mirror.spectator_list;
        if (!part.continues) {
            list = part;
        } else if (list.queue.size() + list.spectators.size() < max_onlookers) {
            list.queue.insert(list.queue.end(), part.queue.begin(), part.queue.end());
            list.spectators.insert(list.spectators.end(), part.spectators.begin(), part.spectators.end());
        }
    }
    void operator()(Pings pings) const { mirror.pings = pings; }
    void operator()(TonightTable&& tonight) const { mirror.tonight = std::move(tonight); }
    void operator()(NextUp&& next) const { mirror.next_up = std::move(next); }
    void operator()(ClaimList&& claims) const { mirror.claims = std::move(claims); }
    void operator()(const MatchRules& rules) const { mirror.rules = rules; }
    void operator()(const ScoresheetPart& part) const {
        std::ignore = apply_change(mirror.scoresheet, part.change);
        mirror.scoresheet_rules = mirror.rules.rules;
    }
    void operator()(ChatLine&& line) const {
        if (mirror.chat.size() < max_untaken_lines) mirror.chat.push_back(std::move(line));
    }
    void operator()(Notice&& notice) const {
        if (mirror.notices.size() < max_untaken_lines) mirror.notices.push_back(std::move(notice.text));
    }
    void operator()(Dismissal&& dismissal) const { mirror.dismissal = std::move(dismissal.reason); }
};

}  // namespace

void LobbyMirror::apply(ServerMessage message) {
    std::visit(MirrorUpdate{*this}, std::move(message));
}

bool moves_to_delayed_stands(const RoomState& before, const RoomState& after) {
    return !before.own_seats.empty() && after.own_seats.empty() && after.options.spectator_delay_s > 0;
}

}  // namespace bankshot
