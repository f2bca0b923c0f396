#pragma once

#include <array>
#include <deque>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/game/world.hpp"
#include "common/net/time.hpp"
#include "common/wire/messages.hpp"
#include "server/room/idle_timer.hpp"
#include "server/room/input_buffer.hpp"
#include "server/room/room_config.hpp"

namespace bankshot {

// One person who wants to play.
struct SeatHolder {
    MemberId member = 0;
    SeatId id = 0;
    bool away = false;
};

struct Seat : SeatHolder {
    std::uint64_t turn = 0;  // the lower, the longer he has been on
    InputBuffer inputs;
    Input played;  // on the last tick
    IdleTimer idle;
    std::optional<Time> dropped_at;  // he is gone, and the seat is kept for him
    bool reserved = false;           // by the owner, even from those who wait

    // If not, a bot covers for him.
    [[nodiscard]] bool steering() const { return inputs.alive() && !away; }
};

// Which person has which skater, and who is waiting for one.
class Seating {
public:
    Seating(const RoomConfig& config, const World& world) : config_{config}, world_{world} {}

    // Those who no longer fit move to the other team, or to the front of the queue.
    void fit_to_settings();

    // Gives the member these seats in place of those that he has; any that do not fit join the queue.
    // While he plays at all, a seat that is kept for someone else at his machine stays kept.
    // Returns why, if someone could not have the team that he asked for.
    std::optional<std::string> arrange(MemberId member, std::span<const SeatWish> wishes);

    // The owner's move, which no lock stops. With no team it is to the stands. False if that team takes
    // nobody.
    bool move(const SeatHolder& holder, std::optional<Team> team);

    // Takes whoever has this skater off the ice.
    void unseat(Slot slot);
    // Puts someone from a saved room back, as the newest on the ice.
    Seat& restore(Slot slot, const SeatHolder& holder) {
        return seats_[slot].emplace(Seat{holder, turns_++});
    }
    void forget(MemberId member);

    // The member's seats are kept, but not their places in the queue.
    void note_drop(MemberId member, Time now);

    // Gives free places to those who have waited longest.
    void call_up();

    // Those who have played longest make way for those who wait. A seat that is kept for someone stays his.
    void rotate();

    // The seat that has been kept longest, since before this time, and that someone in the queue could have.
    [[nodiscard]] std::optional<Slot> wanted_kept_seat(Time dropped_before) const;

    // Deals these slots' people out to the teams as captains would pick: one, two, two and so on.
    void deal(std::span<const Slot> order);

    // Sends skaters on and takes them off, so that everyone seated plays and bots make up the teams.
    void fill_ice(World& world);

    [[nodiscard]] std::optional<Seat>& at(Slot slot) { return seats_[slot]; }
    [[nodiscard]] const std::optional<Seat>& at(Slot slot) const { return seats_[slot]; }
    [[nodiscard]] const std::deque<SeatHolder>& queue() const { return queue_; }
    [[nodiscard]] std::optional<Slot> find(MemberId member, SeatId id) const;
    [[nodiscard]] std::vector<OwnSeat> seats_of(MemberId member) const;
    [[nodiscard]] std::vector<Slot> taken() const;
    // On the larger team, bots included, if a match began now.
    [[nodiscard]] int skaters_a_side() const;
    [[nodiscard]] bool plays(MemberId member) const;
    [[nodiscard]] bool has_free_place() const;
    // Whether anyone in the queue could have a free place. After call_up() nobody can.
    [[nodiscard]] bool can_call_up() const;

private:
    // Where someone was last. While the teams are locked, he can come back only there.
    enum class Side : std::uint8_t { Home, Away, SentToStands };

    [[nodiscard]] std::optional<Side> locked_side(const SeatHolder& holder) const;
    [[nodiscard]] bool may_play_for(const SeatHolder& holder, Team team) const;
    [[nodiscard]] bool fits(const SeatHolder& holder) const;
    // He loses his skater through no fault of his own, and so is the next to have one.
    void displace(Slot slot);
    void give_seat(const SeatHolder& holder, std::optional<Team> wished);
    [[nodiscard]] int people(Team team) const;
    [[nodiscard]] int places(Team team) const;
    [[nodiscard]] std::optional<Slot> free_slot(Team team) const;
    // For someone who would rather play for the other team than not at all.
    [[nodiscard]] std::optional<Slot> any_slot(std::optional<Team> team) const;

    const RoomConfig& config_;
    const World& world_;
    std::array<std::optional<Seat>, slot_count> seats_;
    std::deque<SeatHolder> queue_;
    std::map<std::pair<MemberId, SeatId>, Side> last_sides_;
    std::uint64_t turns_ = 0;
    int team_size_ = 0;
};

}  // namespace bankshot
