#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "server/league/namesakes.hpp"
#include "server/room/room.hpp"

namespace bankshot {

// "That's me", in one room. A browser keeps its key for one address, so a new link makes a stranger. A name
// alone never takes over a record: it only brings the offer, which one of three must settle.
//
//   the person's code            in every league, since it proves that both keys are theirs
//   the admin                    in every league, as the merge command does
//   a private league's opener    in that league alone, or anyone could open one to take a guest's record
class RoomClaims {
public:
    // Two keys that are to be one person.
    struct Settlement {
        PersonId new_key = no_person;
        std::string name;
        std::optional<PersonId> proven;  // by a code, and still to be checked against the namesakes
        PersonId namesake = no_person;   // otherwise, the one that was agreed to
        bool in_every_league = true;
    };
    struct Outcome {
        std::optional<Settlement> settlement;
        std::optional<CupPlayer> asker;  // who now waits for an answer
        std::string log_line;            // about that, for an admin who is elsewhere
    };

    // The names to look up, if they have changed or the league has, and no look-up is under way.
    [[nodiscard]] std::optional<std::map<PersonId, std::string>> names_to_look_up(const Room& room,
                                                                                  bool league_changed);
    void note_namesakes(std::map<PersonId, std::vector<Namesake>> namesakes);

    // Puts the offers and those who may settle them in the lobby. `opener` is no_person unless the league is
    // a player's own.
    void show(Room& room, PersonId opener, const Identities& identities);
    // The sender is told why if it comes to nothing.
    [[nodiscard]] Outcome answer(Room& room, MemberId sender, const ClaimRequest& request);

private:
    enum class Stage : std::uint8_t { Offered, Asked, Refused, Declined };

    // The first of whom the person has not said "Not me".
    [[nodiscard]] const Namesake* namesake_of(PersonId person) const;
    [[nodiscard]] Outcome ask(Lobby& lobby, const Claim& claim, const Member::Name& name) const;

    std::map<PersonId, std::string> names_;  // as last looked up
    bool stale_ = false;
    bool looking_ = false;
    std::map<PersonId, std::vector<Namesake>> namesakes_;
    std::map<std::pair<PersonId, PersonId>, Stage> stages_;  // by the new key and the namesake
};

}  // namespace bankshot
