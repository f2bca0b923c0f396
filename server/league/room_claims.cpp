#include "server/league/room_claims.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "common/net/person_key.hpp"
#include "server/host/log.hpp"
#include "server/league/room_people.hpp"

namespace bankshot {
namespace {

bool is_admin(const Member& member) {
    return member.admin || member.peer.hosts;
}

// A second game at one machine plays as someone else on purpose.
bool plays_beside(const Room& room, const Member& member, PersonId namesake, const Identities& identities) {
    for (const MemberId twin : room.lobby().roster.twins(member.peer.key)) {
        for (const auto& [seat, name] : room.members().at(twin).names) {
            if (identity_of(name.person, identities) == namesake) return true;
        }
    }
    return false;
}

}  // namespace

std::optional<std::map<PersonId, std::string>> RoomClaims::names_to_look_up(const Room& room,
                                                                            bool league_changed) {
    stale_ = stale_ || league_changed;
    if (looking_) return std::nullopt;
    std::map<PersonId, std::string> names;
    for (const auto& [id, member] : room.members()) {
        for (const auto& [seat, name] : member.names) names[name.person] = name.wished;
    }
    if (!std::exchange(stale_, false) && names == names_) return std::nullopt;
    std::erase_if(stages_, [&](const auto& entry) { return !names.contains(entry.first.first); });
    looking_ = true;
    return names_ = std::move(names);
}

void RoomClaims::note_namesakes(std::map<PersonId, std::vector<Namesake>> namesakes) {
    namesakes_ = std::move(namesakes);
    looking_ = false;
}

const Namesake* RoomClaims::namesake_of(PersonId person) const {
    const auto found = namesakes_.find(person);
    if (found == namesakes_.end()) return nullptr;
    for (const Namesake& namesake : found->second) {
        const auto stage = stages_.find({person, namesake.person});
        if (stage == stages_.end() || stage->second != Stage::Declined) return &namesake;
    }
    return nullptr;
}

void RoomClaims::show(Room& room, PersonId opener, const Identities& identities) {
    Lobby& lobby = room.lobby();
    lobby.claims.clear();
    lobby.claim_settlers.clear();
    for (const auto& [id, member] : room.members()) {
        if (!member.connected) continue;
        if (is_admin(member) || identity_of(member.peer.key, identities) == opener)
            lobby.claim_settlers.push_back(id);
        for (const auto& [seat, name] : member.names) {
            const Namesake* namesake = namesake_of(name.person);
            if (namesake == nullptr || plays_beside(room, member, namesake->person, identities)) continue;
            const auto [stage, first] = stages_.try_emplace({name.person, namesake->person}, Stage::Offered);
            if (first) {
                lobby.tell(id, ChatLine{.text = "The league already knows someone called " + namesake->name +
                                                ". If that is you, press That's me in the lobby."});
            }
            lobby.claims.push_back(
                {id, seat, namesake->name, namesake->played, stage->second == Stage::Asked});
        }
    }
}

RoomClaims::Outcome RoomClaims::answer(Room& room, MemberId sender, const ClaimRequest& request) {
    using ClaimAction = ClaimRequest::Action;
    Lobby& lobby = room.lobby();
    const auto refuse = [&](const char* why) {
        lobby.tell(sender, Notice{why});
        return Outcome{};
    };
    // The request has the name that its sender saw. Otherwise someone could ask for one record, and change
    // their name to get another just before the admin clicks.
    const auto claim = std::ranges::find_if(lobby.claims, [&](const Claim& one) {
        return one.member == request.member && one.seat == request.seat && one.name == request.name;
    });
    const bool here = claim != lobby.claims.end() && lobby.roster.is_connected(claim->member) &&
                      lobby.roster.at(claim->member).names.contains(claim->seat);
    const Member::Name* name = here ? &lobby.roster.at(claim->member).names.at(claim->seat) : nullptr;
    const Namesake* namesake = here ? namesake_of(name->person) : nullptr;
    if (namesake == nullptr || namesake->name != request.name)
        return refuse("That question is no longer open.");

    const bool own = claim->member == sender;
    Stage& stage = stages_[{name->person, namesake->person}];
    if (request.action == ClaimAction::Approve || request.action == ClaimAction::Refuse) {
        if (std::ranges::count(lobby.claim_settlers, sender) == 0)
            return refuse("Only the server's admin, or whoever opened a private league, can answer that.");
        if (!own && stage != Stage::Asked) return refuse("That question is no longer open.");
    } else if (!own) {
        return refuse("Only that player can say who they are.");
    }

    switch (request.action) {
        case ClaimAction::Withdraw: stage = Stage::Declined; return {};
        case ClaimAction::Refuse:
            stage = Stage::Refused;
            lobby.tell(claim->member, Notice{"It was not agreed that you are " + claim->name + "."});
            return {};
        case ClaimAction::Approve:
            return {Settlement{name->person, name->wished, std::nullopt, namesake->person,
                               is_admin(lobby.roster.at(sender))}};
        case ClaimAction::Ask: break;
    }
    if (request.proof) {
        const auto proven = verify(*request.proof, claim_challenge(lobby.roster.at(sender).token));
        if (!proven) return refuse("The server could not check that code. Try again.");
        if (*proven == lobby.roster.at(sender).peer.key)
            return refuse("That is this device's own code. Enter the one from your other device.");
        return {Settlement{name->person, name->wished, companion_of(*proven, claim->seat)}};
    }
    if (stage == Stage::Refused)
        return refuse("That was refused. Only that person's code can settle it now.");
    return std::exchange(stage, Stage::Asked) == Stage::Asked ? Outcome{} : ask(lobby, *claim, *name);
}

RoomClaims::Outcome RoomClaims::ask(Lobby& lobby, const Claim& claim, const Member::Name& name) const {
    for (const MemberId id : lobby.claim_settlers) {
        lobby.tell(id, ChatLine{.text = name.given + " has come with a new key, and asks for the record of " +
                                        claim.name + ". You can answer in the lobby."});
    }
    if (lobby.claim_settlers.empty())
        lobby.tell(claim.member,
                   Notice{"Nobody here can agree to it just now. The server's log tells its admin how to."});
    return {.asker = CupPlayer{name.person, name.given},
            .log_line = fmt::format("{} asks for the record of {}. If they are one person: admin merge {} {}",
                                    in_quotes(name.given), in_quotes(claim.name), person_link(name.person),
                                    person_link(namesake_of(name.person)->person))};
}

}  // namespace bankshot
