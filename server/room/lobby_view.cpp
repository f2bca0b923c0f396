#include "server/room/lobby_view.hpp"

#include <algorithm>

#include "server/room/match_control.hpp"

namespace bankshot {
namespace {

// Room for a cup of sixteen full teams. Everyone but the owner is sent only the first few.
constexpr std::size_t max_listed_spectators = 10 * max_listed_names;

}  // namespace

TeamList team_list(const RoomConfig& config, const Lobby& lobby) {
    TeamList teams{.kits = config.kits};
    for (Slot slot = 0; slot < slot_count; ++slot) {
        const auto& seat = lobby.seating.at(slot);
        if (!seat) continue;
        const Member::Name& name = lobby.roster.at(seat->member).names.at(seat->id);
        if (seat->steering()) teams.people[slot] = name.person;
        teams.numbers[slot] = name.number;
    }
    // Of two teammates who want one number, the one who came on first wears it.
    for (Slot slot = 0; slot < slot_count; ++slot) {
        for (const Slot mate : slots_of(team_of(slot))) {
            if (teams.numbers[slot] && teams.numbers[mate] == teams.numbers[slot] &&
                lobby.seating.at(mate)->turn < lobby.seating.at(slot)->turn)
                teams.numbers[slot].reset();
        }
    }
    return teams;
}

SlotNames names_on_ice(const Lobby& lobby) {
    SlotNames names;
    for (Slot slot = 0; slot < slot_count; ++slot) {
        const auto& seat = lobby.seating.at(slot);
        if (seat && seat->steering()) names[slot] = lobby.roster.name_of(seat->member, seat->id);
    }
    return names;
}

LobbyView view_of(const RoomConfig& config, const Lobby& lobby, const MatchControl& control) {
    LobbyView view{
        .rules = config.rules,
        .room = {.spectators = lobby.spectators(),
                 .owner_member = lobby.owner(),
                 .options = config.options,
                 .pause = control.pause.state(),
                 .pause_seconds = (control.pause.ticks_left() + ticks_per_second - 1) / ticks_per_second,
                 .vote = lobby.vote.state(lobby.roster, lobby.now()),
                 .countdown_held = control.countdown.held()},
        .spectators = {.queue_length = static_cast<std::uint32_t>(lobby.seating.queue().size())},
        .tonight = lobby.leaderboard.table(),
        .kits = config.kits,
        .next_up = lobby.next_match.next_up(),
        .claims = lobby.claims,
        .claim_settlers = lobby.claim_settlers,
        .yet_to_vote = lobby.vote.yet_to_vote(),
        .league = lobby.league};
    if (!lobby.cup_caption.empty()) view.next_up.caption = lobby.cup_caption;
    const HandicapMode mode = config.settings().handicaps;
    const ShirtNumbers numbers = team_list(config, lobby).numbers;
    view.room.players.reserve(slot_count);
    view.seated.reserve(slot_count);
    for (Slot slot = 0; slot < slot_count; ++slot) {
        const auto& seat = lobby.seating.at(slot);
        if (!seat) continue;
        const Member& member = lobby.roster.at(seat->member);
        const Handicaps::Entry levels = lobby.handicaps.of(lobby.person_of(*seat));
        view.room.players.push_back({slot, lobby.roster.name_of(seat->member, seat->id), member.ready,
                                     !seat->steering(), seat->member, seat->dropped_at.has_value(), seat->id,
                                     numbers[slot], lobby.seating.reserved.contains(seat->member),
                                     levels.levels.handicap_under(mode),
                                     levels.to_keep().handicap_under(mode)});
        if (!seat->dropped_at)
            view.seated.push_back({seat->member, {seat->id, slot}, seat->idle.warning(config.idle_seconds)});
    }

    SpectatorList& list = view.spectators;
    const auto has_room = [&] { return list.queue.size() + list.spectators.size() < max_listed_spectators; };
    const auto listed = [&](const SeatHolder& holder) {
        return ListedSpectator{holder.member, lobby.roster.name_of(holder.member, holder.id), holder.id,
                               lobby.handicaps.of(lobby.person_of(holder)).to_keep().handicap_under(mode)};
    };
    for (const SeatHolder& waiting : lobby.seating.queue()) {
        view.queue.push_back(waiting.member);
        if (has_room()) list.queue.push_back(listed(waiting));
    }
    for (const auto& [id, member] : lobby.roster.members()) {
        if (member.peer.hosts && !view.room.host_member) view.room.host_member = id;
        if (has_room() && member.connected && !lobby.seating.plays(id) &&
            std::ranges::count(view.queue, id) == 0)
            list.spectators.push_back(listed({id, member.names.begin()->first}));
    }
    return view;
}

}  // namespace bankshot
