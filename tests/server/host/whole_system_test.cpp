// A crowd does everything at random to one server over a dreadful network. BANKSHOT_SOAK_SEED and
// BANKSHOT_SOAK_MINUTES choose another night, or a longer one.
#include <cstdio>
#include <cstdlib>

#include <gtest/gtest.h>

#include "common/game/world_fields.hpp"
#include "tests/online/online_match.hpp"

#if defined(__SANITIZE_ADDRESS__)
extern "C" std::size_t __sanitizer_get_current_allocated_bytes();  // NOLINT(readability-identifier-naming)
#elif defined(__GLIBC__)
#include <malloc.h>
#endif

namespace bankshot {
namespace {

constexpr std::array room_names{"", "a", "b"};
constexpr std::size_t most_clients = 7;
constexpr int minutes_between_checks = 60;

// None on a system that does not tell.
std::optional<std::size_t> heap_bytes() {
#if defined(__SANITIZE_ADDRESS__)
    return __sanitizer_get_current_allocated_bytes();
#elif defined(__GLIBC__)
    return mallinfo2().uordblks + mallinfo2().hblkhd;
#else
    return std::nullopt;
#endif
}

int setting(const char* variable, int usual) {
    const char* text = std::getenv(variable);
    return text != nullptr ? std::stoi(text) : usual;
}

class WholeSystem : public testing::Test {
protected:
    WholeSystem() {
        match_.step_ms = 16;
        // One faithful fan keeps the default room open all night, so that anything it hoards will show.
        watch_over(match_.watch());
    }

    void run_second() {
        for (int step = 0; step < 1000 / 16 + 1; ++step) {
            match_.run_seconds(0.016);
            note_truth();
        }
        check_seats();
        match_.clear_log();
        for (TestClient& client : match_.clients()) {
            finals_ += client.count(EventKind::MatchEnd);
            client.events.clear();
            client.notices.clear();
            client.chat.clear();
        }
        match_.clients().remove_if([](const TestClient& client) {
            return !client.session || client.session->state() == SessionState::Ended;
        });
    }

    void stir() {
        if (match_.clients().size() < most_clients && dice_.chance(0.3)) arrive({});
        std::vector<Join> restarts;
        for (auto client = std::next(match_.clients().begin()); client != match_.clients().end(); ++client) {
            if (client->path->cut && dice_.chance(0.1)) client->path->cut = false;
            if (dice_.chance(0.05)) client->path->faults = any_faults();
            if (dice_.chance(0.5)) client->input = any_input();
            if (!client->joined()) continue;
            if (dice_.chance(0.25)) client->session->send(any_request(*client));
            if (dice_.chance(0.01)) {
                client->cut_link();
                client->address = any_address();
            }
            if (!dice_.chance(0.02)) continue;
            // He leaves, or crashes and perhaps starts the game again.
            if (dice_.chance(0.5)) client->cut_link();
            const Welcome& welcome = client->session->welcome();
            if (dice_.chance(0.5)) restarts.push_back({.room = welcome.room, .token = welcome.token});
            client->session.reset();
        }
        for (const Join& restart : restarts) arrive(restart);
    }

    // All but the faithful fan go home, and every place that is kept for anyone must be given up in time.
    void empty_the_house() {
        match_.clients().resize(1);
        const auto empty = [&] { return match_.host().room()->members().size() == 1; };
        for (int second = 0; second < 400 && !empty(); ++second) run_second();
        ASSERT_TRUE(empty());
        EXPECT_TRUE(match_.host().room()->seating().taken().empty());
        EXPECT_TRUE(match_.host().room()->seating().queue().empty());
    }

    const int seed_ = setting("BANKSHOT_SOAK_SEED", 2026);
    Dice dice_{static_cast<std::uint32_t>(seed_), 0, 0};
    OnlineMatch match_{{.max_spectators = 4,
                        .idle_seconds = 8,
                        .match = {.periods = 2, .period_seconds = 10, .overtime_seconds = 5}}};
    std::int64_t snapshots_ = 0;
    std::int64_t finals_ = 0;

private:
    struct Truth {
        Tick tick = 0;
        std::uint32_t seed = 0;
        std::uint64_t hash = 0;
    };

    int below(std::size_t count) { return static_cast<int>(dice_.bits() % count); }
    std::string any_address() { return "192.0.2." + std::to_string(below(200) + 2); }

    Faults any_faults() {
        const double lag_ms = dice_.chance(0.2) ? dice_.between(0, 1600) : dice_.between(0, 200);
        return {lag_ms, dice_.between(0, lag_ms / 8), dice_.between(0, 25), dice_.between(0, 25)};
    }

    Input any_input() {
        Input input{.buttons = static_cast<std::uint16_t>(below(64))};
        input.set_steer({dice_.between(-1, 1), dice_.between(-1, 1)});
        input.set_aim({dice_.between(-30, 30), dice_.between(-15, 15)});
        return input;
    }

    std::vector<SeatWish> any_seats() {
        std::vector<SeatWish> seats;
        for (SeatId seat = 0; seat < max_seats; ++seat) {
            if (!dice_.chance(seat == 0 ? 0.8 : 0.3)) continue;
            seats.push_back({seat, "Guest " + std::to_string(below(dice_.chance(0.5) ? 3 : 100'000)),
                             dice_.chance(0.5) ? std::optional{static_cast<Team>(below(2))} : std::nullopt,
                             dice_.chance(0.1)});
        }
        return seats;
    }

    ClientMessage any_request(const TestClient& client) {
        const std::vector<Player>& players = client.room().players;
        const MemberId someone =
            players.empty() ? 0 : players[static_cast<std::size_t>(below(players.size()))].member;
        if (client.room().vote) return CastVote{dice_.chance(0.7)};
        switch (below(16)) {
            case 0: return SetSeats{any_seats()};
            case 1: return CallVote{someone};
            case 2: return Kick{dice_.chance(0.2) ? someone : 0, "because"};
            case 3: return SetPaused{dice_.chance(0.2)};
            case 4: return static_cast<OwnersCall>(below(7));
            case 5:
                return SetOptions{{dice_.chance(0.2), dice_.chance(0.2), dice_.chance(0.2), std::nullopt,
                                   dice_.chance(0.3) ? below(4) : 0}};
            case 6:
                return SetMatch{{.rule_set = static_cast<RuleSet>(below(2)),
                                 .team_size = 1 + below(max_team_size),
                                 .periods = 1 + below(2),
                                 .period_seconds = 5 + below(15),
                                 .overtime_seconds = below(10),
                                 .goalies = {static_cast<GoalieLevel>(below(4)), GoalieLevel::None},
                                 .bots = {static_cast<BotLevel>(below(4)), static_cast<BotLevel>(below(4))}}};
            case 7:
            case 8:
            case 9: return Say{"Nice one", dice_.chance(0.5), static_cast<SeatId>(below(max_seats))};
            default: return SetReady{dice_.chance(0.9)};
        }
    }

    void arrive(Join join) {
        if (join.token.empty() && dice_.chance(0.2)) {
            join.room = room_names.at(static_cast<std::size_t>(below(room_names.size())));
            if (!join.room.empty()) join.open = {.or_enter = true};
        }
        join.seats = any_seats();
        TestClient& client = match_.arrive(std::move(join), any_faults(), any_address());
        // Predicting through a second of delay costs sixty steps a snapshot.
        client.session->set_prediction_mode(static_cast<PredictionMode>(dice_.chance(0.1) ? below(3) : 3));
        watch_over(client);
    }

    // Every world that a client is given, score and all, must be the one that the server had.
    void watch_over(TestClient& client) {
        client.frame_rate = 20;
        client.session->on_snapshot([this, &client](const World& world, const Events& /*events*/) {
            const Truth& truth = truths_[client.session->welcome().room][world.tick % ticks_remembered];
            if (truth.tick != world.tick || truth.seed != world.seed) return;
            ++snapshots_;
            ASSERT_EQ(hash_world(world), truth.hash) << "at tick " << world.tick;
        });
    }

    void note_truth() {
        for (const char* name : room_names) {
            const Room* room = match_.host().room(name);
            if (room == nullptr) continue;
            const World& world = room->world();
            Truth& truth = truths_[name][world.tick % ticks_remembered];
            if (truth.tick != world.tick || truth.seed != world.seed)
                truth = {world.tick, world.seed, hash_world(world)};
        }
    }

    void check_seats() {
        for (const char* name : room_names) {
            const Room* room = match_.host().room(name);
            if (room == nullptr) continue;
            std::vector<SeatHolder> holders{room->seating().queue().begin(), room->seating().queue().end()};
            ASSERT_TRUE(holders.empty() || !room->seating().has_free_place());
            for (const Slot slot : room->seating().taken())
                holders.push_back(static_cast<const SeatHolder&>(*room->seating().at(slot)));
            std::set<std::string> names;
            for (const SeatHolder& holder : holders) {
                ASSERT_TRUE(room->members().contains(holder.member));
                const std::string& given = room->members().at(holder.member).names.at(holder.id).given;
                ASSERT_TRUE(names.insert(given).second) << given;
            }
        }
    }

    static constexpr Tick ticks_remembered = 1024;
    std::map<std::string, std::array<Truth, ticks_remembered>> truths_;
};

TEST_F(WholeSystem, ScoresAgreeNoSeatLeaksAndMemoryStaysFlat) {
    const int minutes = setting("BANKSHOT_SOAK_MINUTES", 4);
    std::printf("Seed %d, %d minutes\n", seed_, minutes);
    std::optional<std::size_t> first_heap;
    for (int minute = 1; minute <= minutes && !HasFailure(); ++minute) {
        for (int second = 0; second < 60 && !HasFailure(); ++second) {
            stir();
            run_second();
        }
        if (minute != 1 && minute % minutes_between_checks != 0 && minute != minutes) continue;
        empty_the_house();
        // Deserted rooms, and the stands' delay, may still be holding this much.
        constexpr std::size_t leeway_bytes = 1'500'000;
        if (!first_heap) first_heap = heap_bytes();
        EXPECT_LE(heap_bytes().value_or(0), first_heap.value_or(0) + leeway_bytes);
        std::printf("Minute %d: heap %zu bytes, %lld snapshots checked, %lld final scores seen\n", minute,
                    heap_bytes().value_or(0), static_cast<long long>(snapshots_),
                    static_cast<long long>(finals_));
        std::fflush(stdout);
    }
    EXPECT_GT(finals_, minutes);
    EXPECT_GT(snapshots_, minutes * 2000);

    match_.clients().clear();
    match_.run_seconds(20);
    match_.step_ms = 1000;
    match_.run_seconds(1000);
    EXPECT_EQ(match_.host().status().rooms, 0);
}

}  // namespace
}  // namespace bankshot
