#include "server/room/requests.hpp"

#include <algorithm>
#include <variant>

namespace bankshot {
namespace {

// A game says by itself that its players are away, when its window loses the focus.
bool shows_presence(const ClientMessage& message) {
    const auto* wanted = std::get_if<SetSeats>(&message);
    return wanted == nullptr || wanted->seats.empty() || !std::ranges::all_of(wanted->seats, &SeatWish::away);
}

// What any member may ask for.
struct MemberRequests : RequestContext {
    // These are the server's to answer.
    Answer operator()(const Join& /*join*/) const { return {}; }
    Answer operator()(const AdminLogin& /*login*/) const { return {}; }
    Answer operator()(const AdminCommand& /*command*/) const { return {}; }
    Answer operator()(const CupRequest& /*request*/) const { return {}; }
    Answer operator()(const ClaimRequest& /*request*/) const { return {}; }

    Answer operator()(Present present) const {
        for (const OwnSeat own : lobby.seating.seats_of(sender)) {
            if (present.in_menu) lobby.seating.at(own.slot)->idle.restart();
        }
        return {};
    }

    Answer operator()(const SetSeats& wanted) const {
        if (lobby.seating.plays(sender) && wanted.seats.empty() && lobby.stands_full())
            return "The stands are full.";
        lobby.set_seats(sender, wanted.seats);
        return {};
    }

    Answer operator()(SetReady wanted) const {
        if (match.between_matches()) lobby.roster.at(sender).ready = wanted.ready;
        return {};
    }

    Answer operator()(const Say& say) const {
        const Seating& seating = lobby.seating;
        if (say.text.empty()) return {};
        if (lobby.roster.at(sender).muted) return "The server's admin has muted you.";
        if (!lobby.chat.allow_speech(sender, seating.plays(sender), lobby.now()))
            return "Too many messages at once. Wait a moment.";

        const auto slot = seating.find(sender, say.seat);
        const ChatLine line{.kind = say.team_only ? ChatKind::TeamOnly : ChatKind::All,
                            .member = sender,
                            .name = lobby.roster.name_of(sender, say.seat),
                            .team = slot ? std::optional{team_of(*slot)} : std::nullopt,
                            .text = say.text};
        if (!say.team_only) {
            // What a player says is about the match.
            seating.plays(sender) ? match.feeds.post(line) : lobby.tell_all(line);
            return {};
        }
        for (const auto& [other, member] : lobby.roster.members()) {
            const auto teammate = [&](OwnSeat own) { return team_of(own.slot) == line.team; };
            if (other == sender ||
                (slot ? std::ranges::any_of(seating.seats_of(other), teammate) : !seating.plays(other)))
                lobby.tell(other, line);
        }
        return {};
    }

    Answer operator()(CallVote call) const {
        const Roster& roster = lobby.roster;
        if (Answer refusal =
                lobby.vote.call(sender, call.member, lobby.connected_players(), roster, lobby.now()))
            return refusal;
        lobby.report(roster.at(sender).name() + " called a vote to kick " + roster.at(call.member).name() +
                     ".");
        return {};
    }

    Answer operator()(CastVote ballot) const { return lobby.vote.cast(sender, ballot.yes); }
};

// What only the room's owner may ask for.
struct OwnerRequests : RequestContext {
    Answer operator()(const SetMatch& wanted) const { return control.set_match(wanted.settings); }
    Answer operator()(const SetOptions& wanted) const { return control.set_options(wanted.options); }
    Answer operator()(const SetKits& wanted) const { return control.set_kits(wanted.kits); }
    Answer operator()(const SetHandicap& wanted) const { return control.set_handicap(wanted); }
    Answer operator()(const MoveSeat& wanted) const { return control.move(wanted); }

    Answer operator()(SetPaused wanted) const {
        wanted.paused ? control.pause.pause(sender) : control.resume();
        return {};
    }

    Answer operator()(OwnersCall call) const {
        switch (call) {
            case OwnersCall::Start: return control.start();
            case OwnersCall::Stop:
                if (!match.between_matches()) lobby.report_on_match("The owner stopped the match.");
                control.return_to_warm_up();
                control.countdown.release();
                return {};
            case OwnersCall::HoldCountdown:
            case OwnersCall::ReleaseCountdown:
            case OwnersCall::CancelCountdown:
                if (!match.between_matches()) return "The match has already started.";
                call == OwnersCall::HoldCountdown ? control.countdown.hold() : control.countdown.release();
                if (call != OwnersCall::CancelCountdown) return {};
                lobby.roster.clear_ready();
                lobby.report_on_match("The owner cancelled the countdown.");
                return {};
            case OwnersCall::Shuffle: return control.deal_teams(false);
            case OwnersCall::Balance: return control.deal_teams(true);
            case OwnersCall::PresetStandard:
            case OwnersCall::PresetDuel:
            case OwnersCall::PresetUsAgainstBots: return control.use_preset(call);
        }
        return {};
    }

    Answer operator()(HandOver heir) const {
        if (heir.member == sender || !lobby.roster.is_connected(heir.member))
            return "There is nobody like that to hand the room to.";
        lobby.ownership.put_before(heir.member, sender);
        lobby.note_activity(heir.member);
        return {};
    }

    Answer operator()(ReserveSeats wanted) const {
        if (!wanted.reserved) {
            lobby.seating.reserved.erase(wanted.member);
            return {};
        }
        if (!lobby.seating.plays_or_waits(wanted.member)) return "There is nobody like that on the ice.";
        lobby.seating.reserved.insert(wanted.member);
        return {};
    }

    Answer operator()(const Kick& wanted) const {
        if (wanted.member == sender || !lobby.roster.members().contains(wanted.member))
            return "There is nobody like that to kick.";
        if (lobby.roster.at(wanted.member).peer.hosts)
            return "The server runs on that player's machine, so they cannot be kicked.";
        if (lobby.ownership.is_first(wanted.member))
            return "You are only standing in for that player, and cannot kick them.";
        lobby.kick(wanted.member, DisconnectReason::Kicked,
                   "The room's owner kicked you" + (wanted.reason.empty() ? "." : ": " + wanted.reason));
        return {};
    }
};

}  // namespace

Answer answer_request(const ClientMessage& message, const RequestContext& context) {
    if (shows_presence(message)) {
        context.lobby.note_activity(context.sender);
        context.control.keep_owner();
    }
    const auto answer = [&](const auto& request) -> Answer {
        if constexpr (requires { MemberRequests{context}(request); }) {
            return MemberRequests{context}(request);
        } else {
            if (context.sender != context.lobby.owner()) return "Only the room's owner can do that.";
            return OwnerRequests{context}(request);
        }
    };
    return std::visit(answer, message);
}

}  // namespace bankshot
