#include "server/room/lobby.hpp"

#include <algorithm>
#include <bitset>
#include <cmath>
#include <utility>

namespace bankshot {
namespace {

// A seat is kept this long at least, and then until the match is over.
constexpr double kept_seconds = 120;
// Unless someone is waiting for it. This is time enough to restart a game or a router.
constexpr double kept_from_queue_seconds = 60;
// A reserved seat is not kept for ever either, in case the owner has forgotten it.
constexpr double reserved_seconds = 1800;

// Pings go to everyone on the reliable channel, and nobody reads them faster.
constexpr std::int32_t ping_ticks = to_ticks(2);

// Such a tab has left its person and its name to another, and is there as "Ann (watching)".
bool is_second_tab(const Member& member) {
    const auto& [seat, name] = *member.names.begin();
    return member.one_tab && name.person != companion_of(member.peer.key, seat);
}

}  // namespace

void Lobby::tick() {
    if (++age_ % ticks_per_second == 0) release_kept_seats();
    count_votes();
    bench_idlers();
    fill_free_seats();
    if (age_ % ping_ticks == 0) post_pings();
}

// Whatever has freed a seat since the last tick, it is filled here before anyone can see it empty.
void Lobby::fill_free_seats() {
    seating.call_up();
    while (const auto slot = seating.wanted_kept_seat(after_seconds(now(), -kept_from_queue_seconds))) {
        const Seat& seat = *seating.at(*slot);
        report_on_match(roster.name_of(seat.member, seat.id) +
                        " has not come back, and makes way for the queue.");
        seating.release(*slot);
        seating.call_up();
    }
}

void Lobby::bench_idlers() {
    const bool live = match_.world.match.phase == Phase::Live && !match_.world.match.paused;
    for (Slot slot = 0; slot < slot_count; ++slot) {
        auto& seat = seating.at(slot);
        if (!seat) continue;
        const MemberId id = seat->member;
        // Nobody would see a warning, so the seat is kept as if the player had dropped.
        const bool hidden = roster.at(id).hidden && config_.idle_seconds > 0;
        seat->hidden_at = hidden ? std::optional{seat->hidden_at.value_or(now())} : std::nullopt;
        if (hidden) seat->idle.restart();
        if (hidden || !seat->inputs.alive()) continue;
        if (seat->idle.note(seat->played, live) && !seat->away) note_activity(id);
        if (!seat->idle.over(config_.idle_seconds)) continue;
        tell(id, Notice{roster.name_of(id, seat->id) + " was idle, and has been moved to the stands."});
        seating.unseat(slot);
        // An owner who has walked away must not hold the room.
        if (!seating.plays(id)) ownership.set_absent(id, true);
    }
}

void Lobby::count_votes() {
    const auto result = vote.close_if_decided(now());
    if (!result) return;
    if (result->carried)
        return kick(result->target, DisconnectReason::Kicked, "The other players voted to kick you.");
    report("The vote to kick " + roster.at(result->target).name() + " failed.");
}

void Lobby::post_pings() {
    Pings pings;
    for (const Slot slot : seating.taken()) {
        if (const Member& member = roster.at(seating.at(slot)->member); member.connected)
            pings.ms[slot] = member.ping_ms;
    }
    match_.feeds.post(pings);
}

std::optional<DisconnectReason> Lobby::refusal(const PeerInfo& peer, const Join& join) const {
    if (peer.hosts) return std::nullopt;
    if (roster.is_barred(peer, now())) return DisconnectReason::RecentlyKicked;
    if (join.if_here != IfHere::PlayBeside && !join.seats.empty() && playing_twin(peer.key))
        return DisconnectReason::AlreadyHere;
    // Those in the queue watch meanwhile.
    if (!stands_full() || (!join.seats.empty() && seating.has_free_place())) return std::nullopt;
    return join.seats.empty() ? DisconnectReason::NoPlaceToWatch : DisconnectReason::NoPlaceToPlay;
}

MemberId Lobby::admit(const PeerInfo& peer, const Join& join) {
    const MemberId id = roster.add(peer, join);
    if (peer.hosts || (join.open && roster.members().size() == 1)) ownership.put_first(id);
    connect(id, peer, join);
    note_activity(id);
    if (!join.seats.empty()) report_on_match(roster.at(id).name() + " joined.");
    return id;
}

std::optional<MemberId> Lobby::playing_twin(PersonId key) const {
    for (const MemberId id : roster.twins(key)) {
        if (roster.is_connected(id) && seating.plays_or_waits(id)) return id;
    }
    return std::nullopt;
}

// A tab that takes over in order to play replaces the one that plays. One that takes over in order to watch,
// as a reload in the stands does, replaces any but that one.
std::optional<MemberId> Lobby::earlier_self(const PeerInfo& peer, const Join& join) const {
    const auto id = roster.find_earlier_self(peer, join, now());
    if (join.if_here == IfHere::PlayBeside || join.reconnecting) return id;
    const auto playing = playing_twin(peer.key);
    if (join.if_here == IfHere::TakeOver) {
        if (playing && !join.seats.empty()) return playing;
        if (id && id != playing) return id;
        for (const MemberId twin : roster.twins(peer.key)) {
            if (twin != playing) return twin;
        }
    }
    // A silent tab that plays is not taken for gone if it is only hidden, or if this one has come to watch.
    return id && id == playing && (join.seats.empty() || roster.at(*id).hidden) ? std::nullopt : id;
}

void Lobby::take_place_of_twins(MemberId id) {
    const auto inherit_from = [&](MemberId tab) {
        ownership.put_before(id, tab);
        ownership.remove(tab);
        if (seating.reserved.erase(tab) > 0) seating.reserved.insert(id);
    };
    const PersonId key = roster.at(id).peer.key;
    for (const Roster::Departed& gone : roster.departed()) {
        if (gone.person == key) inherit_from(gone.id);
    }
    roster.step_in(id);
    for (const MemberId twin : roster.twins(key, id)) {
        if (roster.at(twin).one_tab) inherit_from(twin);
        roster.is_connected(twin) ? roster.step_aside(twin) : remove(twin);
    }
}

std::optional<MemberId> Lobby::readmit(const PeerInfo& peer, const Join& join) {
    const auto id = earlier_self(peer, join);
    if (!id) return std::nullopt;
    const Member& member = roster.at(*id);
    if (member.connected)
        outbox.eject({member.peer.id, DisconnectReason::Replaced, explain(DisconnectReason::Replaced)});
    for (const OwnSeat own : seating.seats_of(*id)) {
        Seat& seat = *seating.at(own.slot);
        seat.inputs = {};
        // A game that has just been started may not know yet who else was playing at it.
        seat.dropped_at = join.reconnecting ? std::nullopt : std::optional{now()};
        if (!join.reconnecting) seat.idle.restart();
    }
    if (!join.reconnecting) note_activity(*id);
    // The token alone keeps someone who they were. A guest that release 2 saved had no key, and takes this
    // one.
    PeerInfo again = peer;
    if (!is_guest(member.peer.key)) again.key = member.peer.key;
    connect(*id, again, join);
    if (seating.plays(*id)) report_on_match(member.name() + " is back.");
    return id;
}

void Lobby::remove(MemberId id) {
    const bool played = seating.plays(id);
    const std::string name = roster.at(id).name();
    erase_member(id);
    if (played) report_on_match(name + " left.");
}

void Lobby::drop(MemberId id) {
    // Of those in the stands, only the owner and those with a reservation are waited for. The stand-ins could
    // pile up for ever.
    if (!seating.plays(id) && !ownership.is_first(id) && !seating.reserved.contains(id)) return remove(id);
    Member& member = roster.at(id);
    member.connected = false;
    member.last_heard = now();
    seating.note_drop(id, now());
    sender.remove(id);
    match_.snapshots.remove(id);
    if (seating.plays(id)) report_on_match(member.name() + " lost the connection.");
}

void Lobby::kick(MemberId id, DisconnectReason cause, const std::string& reason) {
    const Member member = roster.at(id);
    tell(id, Dismissal{reason});
    if (member.connected) outbox.eject({member.peer.id, cause, reason});
    if (cause == DisconnectReason::Kicked) roster.bar(id, now());
    ownership.remove(id);
    erase_member(id);
    if (cause == DisconnectReason::Kicked || cause == DisconnectReason::Banned)
        report(member.name() + " was kicked.");
}

std::uint32_t Lobby::spectators() const {
    return static_cast<std::uint32_t>(std::ranges::count_if(roster.members(), [this](const auto& entry) {
        return entry.second.connected && !seating.plays(entry.first);
    }));
}

bool Lobby::anyone_connected() const {
    return std::ranges::any_of(roster.members(), [](const auto& entry) { return entry.second.connected; });
}

void Lobby::connect(MemberId id, const PeerInfo& peer, const Join& join) {
    Member& member = roster.at(id);
    member.peer = peer;
    member.connected = true;
    member.admin = false;
    member.one_tab = join.if_here != IfHere::PlayBeside;
    member.last_heard = now();
    sender.add(id, peer.id);
    match_.snapshots.add(id, peer.id);
    Welcome welcome = config_.welcome;
    welcome.member = id;
    welcome.token = member.token;
    tell(id, welcome);
    set_seats(id, join.seats);
}

void Lobby::set_seats(MemberId id, const std::vector<SeatWish>& wishes) {
    Member& member = roster.at(id);
    if (member.one_tab && !wishes.empty() && !seating.plays_or_waits(id)) {
        if (playing_twin(member.peer.key)) return tell(id, Notice{explain(DisconnectReason::AlreadyHere)});
        if (is_second_tab(member) && roster.is_barred(member.peer, now()))
            return tell(id, Notice{explain(DisconnectReason::RecentlyKicked)});
        take_place_of_twins(id);
    }
    member.hidden = std::ranges::any_of(wishes, &SeatWish::hidden);
    if (const auto refusal = seating.arrange(id, wishes)) tell(id, Notice{*refusal});
    // Only by coming to play, or by opening the room: a passing spectator must not be able to stop a match.
    if (!wishes.empty()) ownership.enrol(id);
    // A game no longer asks for someone whom a cup has benched, and the cup must find them for their match.
    std::bitset<max_seats> kept;
    for (SeatId seat = 0; seat < max_seats; ++seat) kept[seat] = seating.wants_to_play(id, seat);
    roster.name_seats(id, wishes, kept);
    for (const auto& [seat, name] : roster.at(id).names) leaderboard.rename(name.person, name.given);
}

void Lobby::note_activity(MemberId id) {
    roster.at(id).last_active = now();
    ownership.set_absent(id, false);
}

void Lobby::erase_member(MemberId id) {
    if (vote.is_against(id)) {
        // Or they could slip out of every vote, and come straight back.
        roster.bar(id, now());
        vote.cancel();
    }
    seating.arrange(id, {});
    seating.reserved.erase(id);
    ownership.note_departure(id, now());
    for (const auto& [seat, name] : roster.at(id).names) handicaps.note_departure(name.person);
    chat.remove(id);
    sender.remove(id);
    match_.snapshots.remove(id);
    if (const auto forgotten = roster.remove(id)) {
        seating.forget(*forgotten);
        ownership.remove(*forgotten);
    }
}

void Lobby::release_kept_seats() {
    ownership.forget_departed(roster, now());
    if (!match_.between_matches()) return;
    const auto is_over = [this](MemberId id, Time since) {
        return seconds_between(since, now()) >
               (seating.reserved.contains(id) ? reserved_seconds : kept_seconds);
    };
    for (const Slot slot : seating.taken()) {
        const Seat& seat = *seating.at(slot);
        // Someone who sends the invite from another window in warm-up has missed no match.
        if (!seat.dropped_at && match_.world.match.phase != Phase::Final) continue;
        if (seat.kept_since() && is_over(seat.member, *seat.kept_since())) seating.release(slot);
    }
    for (auto next = roster.members().begin(); next != roster.members().end();) {
        const auto& [id, member] = *next++;
        if (!member.connected && !seating.plays(id) && is_over(id, member.last_heard)) remove(id);
    }
}

bool Lobby::stands_full() const {
    return spectators() >=
           std::min(config_.max_spectators, config_.options.max_spectators.value_or(UINT32_MAX));
}

std::set<MemberId> Lobby::connected_players() const {
    std::set<MemberId> players;
    for (const Slot slot : seating.taken()) {
        if (const MemberId id = seating.at(slot)->member; roster.at(id).connected) players.insert(id);
    }
    return players;
}

Handicaps::People Lobby::seated_people() const {
    Handicaps::People people{};
    for (Slot slot = 0; slot < slot_count; ++slot) {
        if (const auto& seat = seating.at(slot)) people[slot] = person_of(*seat);
    }
    return people;
}

Answer Lobby::move(const MoveSeat& wanted) {
    if (Answer refusal = move_quietly(wanted)) return refusal;
    report_on_match(roster.name_of(wanted.member, wanted.seat) + " was moved to " +
                    (wanted.team ? config_.kits.title(*wanted.team) : "the stands") + ".");
    return {};
}

Answer Lobby::move_quietly(const MoveSeat& wanted) {
    if (!roster.members().contains(wanted.member) || !roster.at(wanted.member).names.contains(wanted.seat))
        return "There is nobody like that to move.";
    if (wanted.team && !roster.at(wanted.member).connected && !seating.find(wanted.member, wanted.seat))
        return roster.name_of(wanted.member, wanted.seat) + " has lost the connection.";
    if (wanted.team && is_second_tab(roster.at(wanted.member)) && !seating.plays_or_waits(wanted.member))
        return "That is someone's second tab. Only they can have it play.";
    const auto side = cup_sides.find(person_of({wanted.member, wanted.seat}));
    if (wanted.team && config_.in_cup() && (side == cup_sides.end() || side->second != wanted.team))
        return roster.name_of(wanted.member, wanted.seat) + " does not play for " +
               config_.kits.title(*wanted.team) + " in the cup. Add them to that team under Cup first.";
    if (!seating.move({wanted.member, wanted.seat}, wanted.team))
        return "Everyone plays on one team here, against the bots.";
    if (wanted.team) ownership.enrol(wanted.member);
    return {};
}

void Lobby::note_round_trip(MemberId id, double seconds) {
    // The transport's figure has the client's frame time in it, and is slow to follow a change.
    seconds = match_.snapshots.round_trip_s(id).value_or(seconds);
    // Zero would stand for a bot.
    roster.at(id).ping_ms =
        static_cast<std::uint16_t>(std::clamp(std::round(seconds * 1000), 1.0, double{UINT16_MAX}));
}

void Lobby::show_league(const std::vector<ServerMessage>& messages) {
    std::vector<Bytes> encoded;
    encoded.reserve(messages.size());
    for (const ServerMessage& message : messages) encoded.push_back(encode(message));
    if (!league || *league != encoded)
        league = std::make_shared<const std::vector<Bytes>>(std::move(encoded));
}

void Lobby::tell(MemberId id, const ServerMessage& message) {
    if (const Member& member = roster.at(id); member.connected) outbox.tell(member.peer.id, message);
}

void Lobby::tell_all(const ServerMessage& message) {
    const Bytes bytes = encode(message);
    for (const auto& [id, member] : roster.members()) {
        if (member.connected) outbox.send(member.peer.id, Channel::Control, bytes);
    }
}

void Lobby::report(const std::string& text) {
    if (chat.allow_report(now())) tell_all(ChatLine{.kind = ChatKind::System, .text = text});
}

void Lobby::report_on_match(const std::string& text) {
    if (chat.allow_report(now())) match_.feeds.post(ChatLine{.kind = ChatKind::System, .text = text});
}

}  // namespace bankshot
