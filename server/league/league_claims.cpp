// The league's side of "That's me". room_claims.hpp has the rules.
#include <algorithm>

#include "server/league/corrections.hpp"
#include "server/league/league.hpp"
#include "server/league/results.hpp"

namespace bankshot {
namespace {

// The league is asked again, since it may have changed while the question was open.
std::optional<Namesake> settle_claim(Database& db, std::int64_t league, const Cup& cup,
                                     const RoomClaims::Settlement& settlement) {
    const std::vector<Namesake> namesakes =
        find_namesakes(db, league, cup, {{settlement.new_key, settlement.name}})[settlement.new_key];
    const PersonId meant =
        settlement.proven ? resolve_person(db, *settlement.proven, league) : settlement.namesake;
    const auto namesake = std::ranges::find(namesakes, meant, &Namesake::person);
    if (namesake == namesakes.end()) return std::nullopt;
    // A code merges in every league, so it must not follow a merge that holds in this one alone.
    const PersonId into = settlement.proven ? resolve_person(db, *settlement.proven, 0) : meant;
    merge_people(db, settlement.new_key, into, settlement.in_every_league ? 0 : league);
    return *namesake;
}

}  // namespace

void League::keep_claims(Room& room, Followed& followed) {
    const Place& place = followed.place;
    if (auto names = followed.claims.names_to_look_up(room, followed.stale)) {
        const auto note = [this, place](const std::map<PersonId, std::vector<Namesake>>& found) {
            hand_back(place, [found](Room& /*still*/, Followed& its) { its.claims.note_namesakes(found); });
        };
        archive_.run(
            [place, note, names = std::move(*names)](Database& db) {
                const auto league = find_league(db, place.scope);
                if (!league) return note({});
                note(find_namesakes(db, league->id, cup_of_room(db, league->id, place.room).cup, names));
            },
            [note](const std::string& /*problem*/) { note({}); });
    }
    const bool own_league = place.scope.starts_with(players_own_scope);
    followed.claims.show(room, own_league ? followed.record.opener : no_person, followed.record.identities);
}

void League::note_claim(ServedRoom& served, MemberId sender, const ClaimRequest& request) {
    Followed& followed = follow(served);
    if (archive_.waiting() > max_waiting_jobs)
        return served.room.lobby().tell(sender, Notice{"The server is busy. Try again in a moment."});
    const RoomClaims::Outcome outcome = followed.claims.answer(served.room, sender, request);
    if (outcome.asker) {
        // The admin's merge command takes only people whom the league has heard of.
        archive_.run([this, scope = followed.place.scope, outcome](Database& db) {
            db.run("INSERT OR IGNORE INTO people SELECT ?, id, ? FROM leagues WHERE scope = ?",
                   outcome.asker->person, outcome.asker->name, scope);
            log_.info("{}", outcome.log_line);
        });
    }
    if (!outcome.settlement) return;

    const auto refuse = [this, place = followed.place, sender](const std::string& why) {
        hand_back(place, [sender, why](Room& still, Followed& /*its*/) {
            if (still.members().contains(sender)) still.lobby().tell(sender, Notice{why});
        });
    };
    archive_.run(
        [this, place = followed.place, settlement = *outcome.settlement, refuse](Database& db) {
            const std::int64_t league = find_league(db, place.scope).value().id;
            const auto namesake =
                settle_claim(db, league, cup_of_room(db, league, place.room).cup, settlement);
            if (!namesake)
                return refuse(settlement.proven ? "That is someone else's code."
                                                : "That question is no longer open.");
            log_.info("Merged {} into {}{}, by {}", person_link(settlement.new_key),
                      person_link(namesake->person),
                      settlement.in_every_league ? "" : " in one private league",
                      settlement.proven            ? "their code"
                      : settlement.in_every_league ? "the admin"
                                                   : "its opener");
            load_kept_rooms(db);
            hand_back(place, [name = namesake->name](Room& still, Followed& /*its*/) {
                still.lobby().tell_all(ChatLine{.text = name + " has their record back."});
            });
            mark_stale(settlement.in_every_league ? std::nullopt : std::optional{place.scope});
        },
        [refuse](const std::string& /*problem*/) {
            refuse("The server cannot change its league just now. Its log says why.");
        });
}

}  // namespace bankshot
