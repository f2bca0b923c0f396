// A crowd does everything at random to one server over a dreadful network. BANKSHOT_SOAK_SEED and
// BANKSHOT_SOAK_MINUTES choose another night, or a longer one.
#include <cstdio>
#include <cstdlib>

#include <gtest/gtest.h>

#include "common/game/world_fields.hpp"
#include "common/wire/text.hpp"
#include "tests/online/online_match.hpp"

#if defined(BANKSHOT_SANITIZE)
extern "C" std::size_t __sanitizer_get_current_allocated_bytes();  // NOLINT(readability-identifier-naming)
#elif defined(__GLIBC__)
#include <malloc.h>
#elif defined(__APPLE__)
#include <malloc/malloc.h>
#endif

namespace bankshot {
namespace {

constexpr std::array room_names{"", "a", "b"};
constexpr std::size_t max_clients = 7;
constexpr int minutes_between_checks = 60;

// None on a system that does not tell.
std::optional<std::size_t> heap_bytes() {
#if defined(BANKSHOT_SANITIZE)
    return __sanitizer_get_current_allocated_bytes();
#elif defined(__GLIBC__)
    return mallinfo2().uordblks + mallinfo2().hblkhd;
#elif defined(__APPLE__)
    return mstats().bytes_used;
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
        if (match_.clients().size() < max_clients && dice_.chance(0.3)) arrive({}, regular());
        if (dice_.chance(0.1)) match_.core().administer(any_admin_command(), match_.now());
        std::vector<std::pair<Join, std::optional<PersonKey>>> restarts;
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
            if (dice_.chance(0.5))
                restarts.emplace_back(
                    Join{.room = welcome.room, .token = dice_.chance(0.5) ? welcome.token : ""},
                    client->person);
            client->session.reset();
        }
        for (const auto& [join, person] : restarts) arrive(join, person);
    }

    // Everyone else has walked away, leaving the room in whatever state. One of them stays, and does only
    // what any player can: he asks to play, says that he is ready and, if the room becomes his, starts.
    void get_a_match_going() {
        const auto is_there = [](const TestClient& client) {
            return client.joined() && !client.path->cut && !client.session->reconnecting();
        };
        const auto found = std::find_if(match_.clients().rbegin(), match_.clients().rend(), is_there);
        if (found == std::prev(match_.clients().rend())) return;
        TestClient& keen = *found;
        keen.path->faults = {};
        const Room* room = match_.core().room(keen.session->welcome().room);
        const std::string name = keen.session->welcome().room;
        keen.session->send(SetSeats{{{.name = "Keen"}}});
        for (int second = 0; second < 120; ++second) {
            keen.session->send(SetReady{true});
            if (keen.room().owner) {
                keen.session->send(SetPaused{false});
                keen.session->send(OwnersCall::Start);
            }
            run_second();
            // A vote that was running may have sent him away.
            if (std::ranges::none_of(match_.clients(),
                                     [&](const TestClient& client) { return &client == &keen; }))
                return;
            if (room->world().match.phase == Phase::Live && !room->world().match.paused) {
                ++matches_got_going_;
                return;
            }
        }
        ADD_FAILURE() << "no match within two minutes in room '" << name << "'";
    }

    // All but the faithful fan go home, and every place that is kept for anyone must be given up in time.
    void empty_the_house() {
        match_.clients().resize(1);
        const auto empty = [&] { return match_.core().room()->members().size() == 1; };
        for (int second = 0; second < 2000 && !empty(); ++second) run_second();
        ASSERT_TRUE(empty());
        EXPECT_TRUE(match_.core().room()->seating().taken().empty());
        EXPECT_TRUE(match_.core().room()->seating().queue().empty());
    }

    const int seed_ = setting("BANKSHOT_SOAK_SEED", 2026);
    Dice dice_{static_cast<std::uint32_t>(seed_), 0, 0};
    OnlineMatch match_{{.host_secret = "own-game",
                        .max_spectators = 4,
                        .idle_seconds = 8,
                        .match = {.periods = 2, .period_seconds = 10, .overtime_seconds = 5}}};
    std::int64_t snapshots_ = 0;
    std::int64_t finals_ = 0;
    int matches_got_going_ = 0;

private:
    struct Truth {
        Tick tick = 0;
        std::uint32_t seed = 0;
        std::uint64_t hash = 0;
    };

    int below(std::size_t count) { return static_cast<int>(dice_.bits() % count); }
    std::string any_address() { return "192.0.2." + std::to_string(below(dice_.chance(0.3) ? 2 : 200) + 2); }

    // The same few come again and again, some of them twice at once. None: someone new.
    std::optional<PersonKey> regular() {
        if (dice_.chance(0.2)) return std::nullopt;
        const int number = below(20);
        return regulars_.try_emplace(number, PersonKey::generate()).first->second;
    }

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

    std::string any_name() {
        constexpr std::array look_alikes{"Marco", "Mаrco", "Marco 2", "Bot 4", "Bot"};
        return dice_.chance(0.5) ? look_alikes.at(static_cast<std::size_t>(below(look_alikes.size())))
                                 : "Guest " + std::to_string(below(100'000));
    }

    std::string any_admin_command() {
        const std::string who = '"' + any_name() + '"';
        const std::array commands{"move " + who + " home", "move " + who + " away", "move " + who + " stands",
                                  "mute " + who,           "unmute " + who,         "takeover " + who,
                                  std::string{"start"}};
        return commands.at(static_cast<std::size_t>(below(commands.size())));
    }

    std::vector<SeatWish> any_seats() {
        std::vector<SeatWish> seats;
        for (SeatId seat = 0; seat < max_seats; ++seat) {
            if (!dice_.chance(seat == 0 ? 0.8 : 0.3)) continue;
            seats.push_back(
                {seat, any_name(),
                 dice_.chance(0.5) ? std::optional{static_cast<Team>(below(2))} : std::nullopt,
                 dice_.chance(0.1),
                 dice_.chance(0.5) ? std::optional{static_cast<std::uint8_t>(below(3))} : std::nullopt});
        }
        return seats;
    }

    ClientMessage any_request(const TestClient& client) {
        const std::vector<Player>& players = client.room().players;
        const MemberId someone =
            players.empty() ? 0 : players[static_cast<std::size_t>(below(players.size()))].member;
        if (client.room().vote) return CastVote{dice_.chance(0.7)};
        switch (below(20)) {
            case 0: return SetSeats{any_seats()};
            case 1: return CallVote{someone};
            case 2: return Kick{dice_.chance(0.2) ? someone : 0, "because"};
            case 3: return SetPaused{dice_.chance(0.2)};
            case 4: return static_cast<OwnersCall>(below(10));
            case 5:
                return SetOptions{{dice_.chance(0.2), dice_.chance(0.2), dice_.chance(0.2), std::nullopt,
                                   dice_.chance(0.3) ? below(4) : 0, dice_.chance(0.3), dice_.chance(0.3)}};
            case 6:
                return SetMatch{{.rule_set = static_cast<RuleSet>(below(2)),
                                 .team_size = 1 + below(max_team_size),
                                 .periods = 1 + below(2),
                                 .period_seconds = 5 + below(15),
                                 .overtime_seconds = below(10),
                                 .goalies = {static_cast<GoalieLevel>(below(4)), GoalieLevel::None},
                                 .bots = {static_cast<BotLevel>(below(4)), static_cast<BotLevel>(below(4))}}};
            case 7:
            case 8: return Say{"Nice one", dice_.chance(0.5), static_cast<SeatId>(below(max_seats))};
            case 9: return SetHandicap{someone, 0, below(max_handicap + 1)};
            case 10:
                return MoveSeat{
                    dice_.chance(0.7) ? someone : static_cast<MemberId>(below(30)),
                    static_cast<SeatId>(below(2)),
                    dice_.chance(0.7) ? std::optional{static_cast<Team>(below(2))} : std::nullopt};
            case 11: return HandOver{someone};
            case 12: return ReserveSeats{someone, dice_.chance(0.5)};
            case 13:
                return SetKits{
                    {{"Owls", static_cast<KitColor>(below(10))}, {"", static_cast<KitColor>(below(10))}}};
            default: return SetReady{dice_.chance(0.9)};
        }
    }

    void arrive(Join join, const std::optional<PersonKey>& person) {
        if (join.room.empty() && join.token.empty() && dice_.chance(0.2)) {
            join.room = room_names.at(static_cast<std::size_t>(below(room_names.size())));
            if (!join.room.empty()) join.open = {.or_enter = true};
        }
        join.seats = any_seats();
        if (dice_.chance(0.05)) join.host_secret = "own-game";
        match_.next_person = person;
        TestClient& client = match_.arrive(std::move(join), any_faults(), any_address());
        client.session->set_interpolate_others(dice_.chance(0.2));
        watch_over(client);
    }

    // Every world that a client is given, score and all, must be the one that the server had.
    void watch_over(TestClient& client) {
        client.frame_rate = 20;
        client.session->on_snapshot([this, &client](const World& world, const Events& /*events*/) {
            const Truth& truth = truths_[client.session->welcome().room][world.tick % ticks_remembered];
            if (truth.tick != world.tick || truth.seed != world.seed) return;
            ++snapshots_;
            ASSERT_EQ(client.session->mismatches(), 0);
            ASSERT_EQ(hash_world(world), truth.hash) << "at tick " << world.tick;
        });
    }

    void note_truth() {
        for (const char* name : room_names) {
            const Room* room = match_.core().room(name);
            if (room == nullptr) continue;
            const World& world = room->world();
            Truth& truth = truths_[name][world.tick % ticks_remembered];
            if (truth.tick != world.tick || truth.seed != world.seed)
                truth = {world.tick, world.seed, hash_world(world)};
        }
    }

    void check_seats() {
        for (const char* name : room_names) {
            const Room* room = match_.core().room(name);
            if (room == nullptr) continue;
            std::vector<SeatHolder> holders{room->seating().queue().begin(), room->seating().queue().end()};
            ASSERT_FALSE(room->seating().can_call_up());
            for (const Slot slot : room->seating().taken())
                holders.push_back(static_cast<const SeatHolder&>(*room->seating().at(slot)));
            std::set<std::string> names;
            std::set<PersonId> people;
            for (const SeatHolder& holder : holders) {
                ASSERT_TRUE(room->members().contains(holder.member));
                const Member::Name& who = room->members().at(holder.member).names.at(holder.id);
                ASSERT_TRUE(names.insert(look_of(who.given)).second && people.insert(who.person).second)
                    << who.given;
            }
            ASSERT_TRUE(are_distinct(room->config().kits.home.color, room->config().kits.away.color));
            const auto restored = Room::restore(room->config(), room->save());
            ASSERT_TRUE(restored);
            ASSERT_EQ(restored->seating().taken(), room->seating().taken());
        }
    }

    static constexpr Tick ticks_remembered = 1024;
    std::map<std::string, std::array<Truth, ticks_remembered>> truths_;
    std::map<int, PersonKey> regulars_;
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
        get_a_match_going();
        if (minute != 1 && minute % minutes_between_checks != 0 && minute != minutes) continue;
        empty_the_house();
        // Deserted rooms, and the stands' delay, may still be holding this much.
        constexpr std::size_t leeway_bytes = 1'500'000;
        if (!first_heap) first_heap = heap_bytes();
        EXPECT_LE(heap_bytes(), first_heap.value_or(0) + leeway_bytes);
        std::printf("Minute %d: heap %zu bytes, %lld snapshots checked, %lld final scores seen\n", minute,
                    heap_bytes().value_or(0), static_cast<long long>(snapshots_),
                    static_cast<long long>(finals_));
        std::fflush(stdout);
    }
    EXPECT_GT(finals_, minutes);
    EXPECT_GT(matches_got_going_, 0);
    EXPECT_GT(snapshots_, minutes * 2000);

    match_.clients().clear();
    match_.run_seconds(20);
    match_.step_ms = 1000;
    match_.run_seconds(1000);
    EXPECT_EQ(match_.core().status().rooms, 0);
    if (!heap_bytes()) GTEST_SKIP() << "all held, but this system does not tell how much memory is in use";
}

TEST(HeapMeter, SeesWhatIsHoarded) {
    const auto before = heap_bytes();
    if (!before) GTEST_SKIP() << "this system does not tell how much memory is in use";
    const std::vector<std::string> hoard(2000, std::string(1000, 'x'));
    EXPECT_GE(heap_bytes(), *before + 1'500'000);
}

}  // namespace
}  // namespace bankshot
