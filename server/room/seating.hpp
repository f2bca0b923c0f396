#pragma once

#include <array>
#include <deque>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>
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
    bool passed_over = false;  // in the queue, until their game is in sight again

    bool operator==(const SeatHolder&) const = default;
};

// Everyone who wants to play, and where.
struct SeatPlan {
    std::array<std::optional<SeatHolder>, slot_count> slots;
    std::deque<SeatHolder> queue;

    bool operator==(const SeatPlan&) const = default;
};

struct Seat : SeatHolder {
    std::uint64_t turn = 0;  // the lower, the longer they have been on
    InputBuffer inputs;
    Input played;  // on the last tick
    IdleTimer idle;
    std::optional<Time> dropped_at;  // the player is gone, and the seat is kept for them
    std::optional<Time> hidden_at;   // their game is out of sight, and the seat is kept in the same way

    [[nodiscard]] std::optional<Time> kept_since() const { return dropped_at ? dropped_at : hidden_at; }
    // If not, a bot covers for the player.
    [[nodiscard]] bool steering() const { return inputs.alive() && !away; }
};

// Which person has which skater, and who is waiting for one.
class Seating {
public:
    Seating(const RoomConfig& config, const World& world) : config_{config}, world_{world} {}

    // Those who no longer fit move to the other team, or to the front of the queue.
    void fit_to_settings();

    // Gives the member these seats in place of those that it has; any that do not fit join the queue.
    // While it plays at all, a seat that is kept for someone else at its machine stays kept.
    // Returns why, if someone could not have the team that they asked for.
    std::optional<std::string> arrange(MemberId member, std::span<const SeatWish> wishes);

    // The owner's move, which no lock stops. With no team it is to the stands. False if that team takes
    // nobody.
    bool move(const SeatHolder& holder, std::optional<Team> team);

    // Takes whoever has this skater off the ice.
    void unseat(Slot slot);
    // Ends the keeping of this seat. A player who is only out of sight comes on again when they are back.
    void release(Slot slot);
    // Puts someone from a saved room back, as the newest on the ice.
    Seat& restore(Slot slot, const SeatHolder& holder) {
        return seats_[slot].emplace(Seat{holder, turns_++});
    }
    void forget(MemberId member);

    // The queue of a saved room is empty until its people are back, and they then stand in this order again.
    using SeatKey = std::pair<MemberId, SeatId>;
    void restore_queue_order(std::vector<SeatKey> order) { saved_order_ = std::move(order); }
    [[nodiscard]] std::vector<SeatKey> queue_order() const;

    // Someone who has no place in a cup's match watches it, and still wants to play.
    void bench_for_cup(const SeatHolder& holder);
    [[nodiscard]] std::vector<SeatHolder> benched_for_cup() const;
    // They join the queue, from which call_up() gives them any free place.
    void end_bench(const SeatHolder& holder);

    // The member's seats are kept, but not their places in the queue.
    void note_drop(MemberId member, Time now);

    // Gives free places to those who have waited longest.
    void call_up();

    // As things stand.
    [[nodiscard]] SeatPlan plan() const;
    // As they would if those who have played longest, on this team or on either, made way for those who wait.
    // A seat that is kept for someone who has dropped stays theirs.
    [[nodiscard]] SeatPlan making_way(std::optional<Team> team) const;
    // The plan must hold the same people as plan() does.
    void adopt(const SeatPlan& plan);

    // The seat that has been kept longest, since before this time, and that someone in the queue could have.
    [[nodiscard]] std::optional<Slot> wanted_kept_seat(Time kept_before) const;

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
    // The same slots, with the one who has been on longest first.
    [[nodiscard]] std::vector<Slot> by_turn() const;
    [[nodiscard]] int places(Team team) const;
    // On the larger team, bots included, if a match began now.
    [[nodiscard]] int skaters_a_side() const;
    [[nodiscard]] bool plays(MemberId member) const;
    [[nodiscard]] bool plays_or_waits(MemberId member) const;
    [[nodiscard]] bool is_benched_for_cup(MemberId member, SeatId id) const;
    // On the ice, in the queue, or benched for a cup's match.
    [[nodiscard]] bool wants_to_play(MemberId member, SeatId id) const;
    [[nodiscard]] bool has_free_place() const;
    // Whether anyone in the queue could have a free place. After call_up() nobody can.
    [[nodiscard]] bool can_call_up() const;

    // Whose seats the owner keeps even from those who wait. It lasts while they take a turn off the ice.
    std::set<MemberId> reserved;

private:
    // Where someone was last. While the teams are locked, they can come back only there.
    enum class Side : std::uint8_t { Home, Away, SentToStands, BenchedForCup };

    [[nodiscard]] std::optional<Side> locked_side(const SeatHolder& holder) const;
    [[nodiscard]] bool may_play_for(const SeatHolder& holder, Team team) const;
    [[nodiscard]] bool fits(const SeatHolder& holder) const;
    // The player loses their skater through no fault of their own, and so is the next to have one.
    void displace(Slot slot);
    void enqueue(const SeatHolder& holder);
    void give_seat(const SeatHolder& holder, std::optional<Team> wished);
    [[nodiscard]] int people(Team team) const;
    [[nodiscard]] std::optional<Slot> free_slot(Team team) const;
    // For someone who would rather play for the other team than not at all.
    [[nodiscard]] std::optional<Slot> any_slot(std::optional<Team> team) const;

    const RoomConfig& config_;
    const World& world_;
    std::array<std::optional<Seat>, slot_count> seats_;
    std::deque<SeatHolder> queue_;
    std::vector<SeatKey> saved_order_;
    std::map<SeatKey, Side> last_sides_;
    std::uint64_t turns_ = 0;
    int team_size_ = 0;
};

}  // namespace bankshot
