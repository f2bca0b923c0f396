#include <algorithm>
#include <cmath>

#include "common/game/referee.hpp"
#include "common/physics/dice.hpp"
#include "server/room/room.hpp"

namespace bankshot {
namespace {

constexpr Rate member_chat_rate{.per_second = 0.5, .burst = 5};
constexpr double vote_seconds = 30;
constexpr double vote_cool_down_seconds = 120;

}  // namespace

void Room::handle(MemberId id, const ClientMessage& message) {
    const auto answer = [&]<typename Request>(const Request& request) -> Answer {
        if constexpr (requires { grant(id, request); }) {
            return grant(id, request);
        } else if constexpr (requires { obey(request); }) {
            return id == owner_ ? obey(request) : "Only the room's owner can do that.";
        } else {
            return {};
        }
    };
    if (const Answer refusal = std::visit(answer, message)) tell(members_.at(id), Notice{*refusal});
    ++edition_;
}

Room::Answer Room::grant(MemberId id, const SetSeats& wanted) {
    if (members_.at(id).playing && wanted.seats.empty() && stands_full()) return "The stands are full.";
    set_seats(id, wanted.seats);
    return {};
}

Room::Answer Room::grant(MemberId id, SetReady wanted) {
    if (between_matches()) members_.at(id).ready = wanted.ready;
    return {};
}

Room::Answer Room::grant(MemberId id, const Say& say) {
    Member& speaker = members_.at(id);
    if (say.text.empty()) return {};
    if (speaker.muted) return "The server's admin has muted you.";
    // The stands may use only half of the room's allowance, so that a crowd cannot silence the players.
    const Rate shared{room_chat_rate.per_second, room_chat_rate.burst / (speaker.playing ? 1 : 2)};
    if (!speaker.chat.take(member_chat_rate, now()) || !chat_.take(shared, now()))
        return "Too many messages at once. Wait a moment.";

    const auto slot = seating_.find(id, say.seat);
    const auto name = speaker.names.find(say.seat);
    const ChatLine line{.kind = say.team_only ? ChatKind::TeamOnly : ChatKind::All,
                        .member = id,
                        .name = name != speaker.names.end() ? name->second.given : speaker.name(),
                        .team = slot ? std::optional{team_of(*slot)} : std::nullopt,
                        .text = say.text};
    if (!say.team_only) {
        tell_all(line);
        return {};
    }
    for (const auto& [other, member] : members_) {
        const auto teammate = [&](OwnSeat own) { return team_of(own.slot) == line.team; };
        if (other == id || (slot ? std::ranges::any_of(seating_.seats_of(other), teammate) : !member.playing))
            tell(member, line);
    }
    return {};
}

Room::Answer Room::grant(MemberId id, CallVote call) {
    const Member& caller = members_.at(id);
    if (!caller.playing) return "Only players can call a vote.";
    if (vote_) return "A vote is already running.";
    if (call.member == id || !members_.contains(call.member)) return "There is nobody like that to vote on.";
    Time& next = next_vote_[caller.address];
    if (now() < next) {
        return "You can call another vote in " +
               std::to_string(std::lround(std::ceil(seconds_between(now(), next)))) + " seconds.";
    }
    Vote vote{call.member, after_seconds(now(), vote_seconds)};
    for (const auto& [other, member] : members_) {
        if (member.playing && member.link && other != call.member) vote.ballots[other];
    }
    if (vote.count(std::nullopt) < vote.needed()) return "A vote needs at least two players to take part.";
    vote.ballots[id] = true;
    vote_ = std::move(vote);
    next = after_seconds(now(), vote_cool_down_seconds);
    report(caller.name() + " called a vote to kick " + members_.at(call.member).name() + ".");
    return {};
}

Room::Answer Room::grant(MemberId id, CastVote ballot) {
    if (!vote_ || !vote_->ballots.contains(id)) return "There is no vote for you to take part in.";
    if (auto& cast = vote_->ballots[id]; !cast) cast = ballot.yes;
    return {};
}

int Room::Vote::count(std::optional<bool> ballot) const {
    return static_cast<int>(
        std::ranges::count_if(ballots, [=](const auto& entry) { return entry.second == ballot; }));
}

void Room::count_votes() {
    if (age_ % ticks_per_second == 0) ++edition_;
    const MemberId target = vote_->target;
    const bool carried = vote_->count(true) >= vote_->needed();
    const bool lost =
        vote_->count(true) + vote_->count(std::nullopt) < vote_->needed() || now() >= vote_->closes;
    if (!carried && !lost && members_.contains(target)) return;
    vote_.reset();
    ++edition_;
    if (!members_.contains(target)) return;
    if (carried) return kick(target, DisconnectReason::Kicked, "The other players voted to kick you.");
    report("The vote to kick " + members_.at(target).name() + " failed.");
}

Room::Answer Room::obey(SetPaused wanted) {
    set_paused(wanted.paused);
    return {};
}

Room::Answer Room::obey(const SetMatch& wanted) {
    if (config_.welcome.fixed_rules) return "The server's host has fixed this room's rules.";
    if (!between_matches()) return "The rules can change only between matches.";
    if (wanted.settings == rules().match) return {};
    config_.rules.rules = make_rules(wanted.settings);
    ++rules_edition_;
    bots_ = {};
    seating_.configure(rules().match, config_.options, world_);
    // No puck is left in the air of a game that has none, and any countdown starts again.
    const Phase before = world_.match.phase;
    begin_warm_up(world_, rules());
    starting_ = false;
    if (before != Phase::WarmUp) change_phase(before);
    take_stock();
    return {};
}

Room::Answer Room::obey(const SetOptions& wanted) {
    if (wanted.options.people_at_home != config_.options.people_at_home && !between_matches())
        return "The teams can be remade only between matches.";
    if (config_.welcome.fixed_rules &&
        (wanted.options.spectator_delay_s != config_.options.spectator_delay_s ||
         wanted.options.max_spectators != config_.options.max_spectators))
        return "The server's host has fixed this room's stands.";
    config_.options = wanted.options;
    seating_.configure(rules().match, config_.options, world_);
    take_stock();
    return {};
}

Room::Answer Room::obey(OwnersCall call) {
    const Phase before = world_.match.phase;
    switch (call) {
        case OwnersCall::Start:
        case OwnersCall::Stop:
            if (call == OwnersCall::Start && !between_matches()) return "The match has already started.";
            if (call == OwnersCall::Stop && !between_matches()) report("The owner stopped the match.");
            if (before != Phase::WarmUp) {
                begin_warm_up(world_, rules());
                change_phase(before);
            }
            set_paused(false);
            starting_ = call == OwnersCall::Start;
            return {};
        case OwnersCall::Shuffle: return deal_teams(false);
        case OwnersCall::Balance: return deal_teams(true);
        case OwnersCall::PresetStandard: return use_preset(std::nullopt, false);
        case OwnersCall::PresetDuel: return use_preset(1, false);
        case OwnersCall::PresetUsAgainstBots: return use_preset(std::nullopt, true);
    }
    return {};
}

Room::Answer Room::obey(const Kick& wanted) {
    if (wanted.member == owner_ || !members_.contains(wanted.member))
        return "There is nobody like that to kick.";
    kick(wanted.member, DisconnectReason::Kicked,
         "The room's owner kicked you" + (wanted.reason.empty() ? "." : ": " + wanted.reason));
    return {};
}

Room::Answer Room::use_preset(std::optional<int> team_size, bool people_at_home) {
    SetMatch match{rules().match};
    match.settings.team_size = team_size;
    for (const Team team : both_teams) {
        if (match.settings.bots[team] == BotLevel::None) match.settings.bots[team] = BotLevel::Normal;
    }
    if (Answer refusal = obey(match)) return refusal;
    const bool were_together = config_.options.people_at_home;
    SetOptions set{config_.options};
    set.options.people_at_home = people_at_home;
    obey(set);
    return were_together && !people_at_home ? deal_teams(true) : Answer{};
}

Room::Answer Room::deal_teams(bool by_form) {
    if (!between_matches()) return "The teams can be remade only between matches.";
    std::array<double, slot_count> rank{};
    Dice dice{config_.seed, world_.tick, 0};
    std::vector<Slot> order = seating_.taken();
    for (const Slot slot : order)
        rank[slot] = by_form ? tonight_.form(seating_.at(slot)->name) : dice.uniform();
    std::ranges::stable_sort(order, std::greater{}, [&](Slot slot) { return rank[slot]; });
    seating_.deal(order, world_);
    report(by_form ? "The teams were balanced by tonight's results." : "The teams were shuffled.");
    return {};
}

}  // namespace bankshot
