#include <algorithm>
#include <utility>

#include "common/game/referee.hpp"
#include "common/physics/dice.hpp"
#include "common/wire/text.hpp"
#include "server/room/room.hpp"

namespace bankshot {
namespace {

// A game says by itself that its players are away, when its window loses the focus.
bool shows_presence(const ClientMessage& message) {
    const auto* wanted = std::get_if<SetSeats>(&message);
    return wanted == nullptr || wanted->seats.empty() || !std::ranges::all_of(wanted->seats, &SeatWish::away);
}

}  // namespace

void Room::handle(MemberId id, const ClientMessage& message) {
    if (shows_presence(message)) {
        note_activity(id);
        keep_owner();
    }
    const auto answer = [&]<typename Request>(const Request& request) -> Answer {
        if constexpr (requires { grant(id, request); }) {
            return grant(id, request);
        } else if constexpr (requires { obey(id, request); }) {
            return id == owner() ? obey(id, request) : "Only the room's owner can do that.";
        } else {
            return {};
        }
    };
    if (const Answer refusal = std::visit(answer, message)) tell(id, Notice{*refusal});
}

Room::Answer Room::grant(MemberId id, const SetSeats& wanted) {
    if (seating_.plays(id) && wanted.seats.empty() && stands_full()) return "The stands are full.";
    set_seats(id, wanted.seats);
    return {};
}

Room::Answer Room::grant(MemberId id, SetReady wanted) {
    if (between_matches()) roster_.at(id).ready = wanted.ready;
    return {};
}

Room::Answer Room::grant(MemberId id, const Say& say) {
    if (say.text.empty()) return {};
    if (roster_.at(id).muted) return "The server's admin has muted you.";
    if (!chat_.allow_speech(id, seating_.plays(id), now()))
        return "Too many messages at once. Wait a moment.";

    const auto slot = seating_.find(id, say.seat);
    const ChatLine line{.kind = say.team_only ? ChatKind::TeamOnly : ChatKind::All,
                        .member = id,
                        .name = roster_.name_of(id, say.seat),
                        .team = slot ? std::optional{team_of(*slot)} : std::nullopt,
                        .text = say.text};
    if (!say.team_only) {
        // What a player says is about the match.
        seating_.plays(id) ? feeds_.post(line) : tell_all(line);
        return {};
    }
    for (const auto& [other, member] : members()) {
        const auto teammate = [&](OwnSeat own) { return team_of(own.slot) == line.team; };
        if (other == id ||
            (slot ? std::ranges::any_of(seating_.seats_of(other), teammate) : !seating_.plays(other)))
            tell(other, line);
    }
    return {};
}

Room::Answer Room::grant(MemberId id, CallVote call) {
    if (Answer refusal = vote_.call(id, call.member, connected_players(), roster_, now())) return refusal;
    report(roster_.at(id).name() + " called a vote to kick " + roster_.at(call.member).name() + ".");
    return {};
}

Room::Answer Room::obey(MemberId owner, SetPaused wanted) {
    wanted.paused ? pause_.pause(owner) : resume();
    return {};
}

Room::Answer Room::obey(MemberId owner, const SetMatch& wanted) {
    const Features& features = roster_.at(owner).peer.negotiated.peer;
    return set_match(merge_known_fields(rules().match, wanted.settings, features.match_settings_fields));
}

Room::Answer Room::obey(MemberId owner, const SetOptions& wanted) {
    const Features& features = roster_.at(owner).peer.negotiated.peer;
    return set_options(merge_known_fields(config_.options, wanted.options, features.room_options_fields));
}

Room::Answer Room::obey(MemberId /*owner*/, OwnersCall call) {
    switch (call) {
        case OwnersCall::Start: return start();
        case OwnersCall::Stop:
            if (!between_matches()) report_on_match("The owner stopped the match.");
            return_to_warm_up();
            countdown_.release();
            return {};
        case OwnersCall::HoldCountdown:
        case OwnersCall::ReleaseCountdown:
        case OwnersCall::CancelCountdown:
            if (!between_matches()) return "The match has already started.";
            call == OwnersCall::HoldCountdown ? countdown_.hold() : countdown_.release();
            if (call != OwnersCall::CancelCountdown) return {};
            roster_.clear_ready();
            report_on_match("The owner cancelled the countdown.");
            return {};
        case OwnersCall::Shuffle: return deal_teams(false);
        case OwnersCall::Balance: return deal_teams(true);
        case OwnersCall::PresetStandard: return use_preset(std::nullopt, false);
        case OwnersCall::PresetDuel: return use_preset(1, false);
        case OwnersCall::PresetUsAgainstBots: return use_preset(std::nullopt, true);
    }
    return {};
}

Room::Answer Room::start() {
    if (!between_matches()) return "The match has already started.";
    return_to_warm_up();
    countdown_.start();
    return {};
}

void Room::return_to_warm_up() {
    if (const Phase before = world_.match.phase; before != Phase::WarmUp) {
        begin_warm_up(world_, rules());
        change_phase(before);
    }
    resume();
}

Room::Answer Room::move(const MoveSeat& wanted) {
    if (Answer refusal = move_quietly(wanted)) return refusal;
    report_on_match(roster_.name_of(wanted.member, wanted.seat) + " was moved to " +
                    (wanted.team ? config_.kits.title(*wanted.team) : "the stands") + ".");
    return {};
}

Room::Answer Room::move_quietly(const MoveSeat& wanted) {
    if (!members().contains(wanted.member) || !roster_.at(wanted.member).names.contains(wanted.seat))
        return "There is nobody like that to move.";
    if (wanted.team && !roster_.at(wanted.member).connected && !seating_.find(wanted.member, wanted.seat))
        return roster_.name_of(wanted.member, wanted.seat) + " has lost the connection.";
    if (!seating_.move({wanted.member, wanted.seat}, wanted.team, world_))
        return "Everyone plays on one team here, against the bots.";
    if (wanted.team) ownership_.enrol(wanted.member);
    fill_free_seats();
    return {};
}

Room::Answer Room::set_kits(const Kits& kits) {
    if (!are_distinct(kits.home.color, kits.away.color)) {
        return "Players who are colour-blind could not tell " + std::string{name_of(kits.home.color)} +
               " from " + std::string{name_of(kits.away.color)} + ". Pick a darker colour for one team.";
    }
    if (look_of(kits.title(Team::Home)) == look_of(kits.title(Team::Away)))
        return "The two teams need different names.";
    config_.kits = kits;
    return {};
}

Room::Answer Room::obey(MemberId owner, HandOver heir) {
    if (heir.member == owner || !roster_.is_connected(heir.member))
        return "There is nobody like that to hand the room to.";
    ownership_.put_before(heir.member, owner);
    note_activity(heir.member);
    return {};
}

Room::Answer Room::obey(MemberId /*owner*/, ReserveSeats wanted) {
    if (!seating_.plays(wanted.member)) return "There is nobody like that on the ice.";
    for (const OwnSeat own : seating_.seats_of(wanted.member))
        seating_.at(own.slot)->reserved = wanted.reserved;
    return {};
}

Room::Answer Room::obey(MemberId owner, const Kick& wanted) {
    if (wanted.member == owner || !members().contains(wanted.member))
        return "There is nobody like that to kick.";
    if (roster_.at(wanted.member).peer.hosts)
        return "The server runs on that player's machine, so he cannot be kicked.";
    if (ownership_.is_first(wanted.member))
        return "You are only standing in for that player, and cannot kick him.";
    kick(wanted.member, DisconnectReason::Kicked,
         "The room's owner kicked you" + (wanted.reason.empty() ? "." : ": " + wanted.reason));
    return {};
}

Room::Answer Room::set_match(const MatchSettings& settings) {
    if (config_.welcome.fixed_rules) return "The server's host has fixed this room's rules.";
    if (!between_matches()) return "The rules can change only between matches.";
    if (settings == rules().match) return {};
    config_.rules.rules = make_rules(settings);
    bots_.dismiss();
    seating_.configure(rules().match, config_.options, world_);
    // No puck is left in the air of a game that has none, and any countdown starts again.
    const Phase before = world_.match.phase;
    begin_warm_up(world_, rules());
    if (!countdown_.held()) countdown_.release();
    if (before != Phase::WarmUp) change_phase(before);
    fill_free_seats();
    return {};
}

Room::Answer Room::set_options(const RoomOptions& options) {
    if (options.people_at_home != config_.options.people_at_home && !between_matches())
        return "The teams can be remade only between matches.";
    if (config_.welcome.fixed_rules && (options.spectator_delay_s != config_.options.spectator_delay_s ||
                                        options.max_spectators != config_.options.max_spectators))
        return "The server's host has fixed this room's stands.";
    config_.options = options;
    seating_.configure(rules().match, config_.options, world_);
    fill_free_seats();
    return {};
}

Room::Answer Room::use_preset(std::optional<int> team_size, bool people_at_home) {
    MatchSettings settings = rules().match;
    settings.team_size = team_size;
    for (const Team team : both_teams) {
        if (settings.bots[team] == BotLevel::None) settings.bots[team] = BotLevel::Normal;
    }
    if (Answer refusal = set_match(settings)) return refusal;
    RoomOptions options = config_.options;
    const bool were_together = std::exchange(options.people_at_home, people_at_home);
    set_options(options);
    return were_together && !people_at_home ? deal_teams(true) : Answer{};
}

Room::Answer Room::deal_teams(bool by_form) {
    if (!between_matches()) return "The teams can be remade only between matches.";
    std::array<std::pair<int, double>, slot_count> rank{};
    Dice dice{config_.seed, world_.tick, 0};
    std::vector<Slot> order = seating_.taken();
    for (const Slot slot : order) {
        const Seat& seat = *seating_.at(slot);
        const PersonId person = roster_.at(seat.member).names.at(seat.id).person;
        const int rating = ratings_.contains(person) ? ratings_.at(person) : 0;
        rank[slot] = by_form ? std::pair{rating, leaderboard_.form(person)} : std::pair{0, dice.uniform()};
    }
    std::ranges::stable_sort(order, std::greater{}, [&](Slot slot) { return rank[slot]; });
    seating_.deal(order, world_);
    report_on_match(!by_form  ? "The teams were shuffled."
                    : league_ ? "The teams were balanced by rating."
                              : "The teams were balanced by tonight's results.");
    return {};
}

void Room::set_league(const std::vector<ServerMessage>& messages, std::map<PersonId, int> ratings) {
    std::vector<Bytes> encoded;
    encoded.reserve(messages.size());
    for (const ServerMessage& message : messages) encoded.push_back(encode(message));
    if (!league_ || *league_ != encoded)
        league_ = std::make_shared<const std::vector<Bytes>>(std::move(encoded));
    ratings_ = std::move(ratings);
}

void Room::tell(MemberId id, const ServerMessage& message) {
    if (const Member& member = roster_.at(id); member.connected) outbox_.tell(member.peer.id, message);
}

void Room::tell_all(const ServerMessage& message) {
    const Bytes bytes = encode(message);
    for (const auto& [id, member] : members()) {
        if (member.connected) outbox_.send(member.peer.id, Channel::Control, bytes);
    }
}

void Room::report(const std::string& text) {
    if (chat_.allow_report(now())) tell_all(ChatLine{.kind = ChatKind::System, .text = text});
}

void Room::report_on_match(const std::string& text) {
    if (chat_.allow_report(now())) feeds_.post(ChatLine{.kind = ChatKind::System, .text = text});
}

}  // namespace bankshot
