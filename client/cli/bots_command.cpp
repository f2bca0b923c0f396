#include <algorithm>
#include <memory>
#include <thread>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "client/cli/bots_report.hpp"
#include "client/cli/commands.hpp"
#include "client/cli/net_flags.hpp"
#include "common/net/secrets.hpp"
#include "common/net/secure.hpp"
#include "common/os/process.hpp"

namespace bankshot {
namespace {

struct BotsFlags {
    std::string address;
    int players = 0;
    int spectators = 0;
    std::optional<int> rooms;
    double seconds = 60;
    std::optional<std::size_t> matches;
    std::string password;
    BotLevel level = BotLevel::Normal;
    std::optional<int> frame_rate;
    bool keyboard = false;
    bool mouse = false;
    bool thumb = false;
    bool light = false;
    bool reconnect = false;
    Faults faults;
    Connect connect;
    bool json = false;
};

using Crowd = std::vector<std::vector<BotClient>>;  // by room

Crowd gather(const BotsFlags& flags) {
    const Address address = parse_address(flags.address);
    const Hands hands = flags.light      ? Hands::Light
                        : flags.mouse    ? Hands::Mouse
                        : flags.thumb    ? Hands::Thumb
                        : flags.keyboard ? Hands::Keyboard
                                         : Hands::Stick;
    const std::string stem = address.room.empty() ? "bots-" + random_token().substr(0, 6) : address.room;
    const auto encrypted = [address, flags](const std::string& key) {
        return secure_client(flags.connect(address, flags.faults), key, address);
    };
    Crowd crowd(static_cast<std::size_t>(flags.rooms.value_or(1)));
    for (std::size_t room = 0; room < crowd.size(); ++room) {
        Join join{.room = address.room, .password = flags.password};
        if (flags.rooms) join.room = fmt::format("{}-{}", clip_text(stem, {16, 48}), room + 1);
        if (!join.room.empty()) join.open = {.listed = true, .or_enter = true};
        for (int number = 1; number <= flags.players + flags.spectators; ++number) {
            join.name = fmt::format("Bot {}", number);
            join.seats.assign(number <= flags.players ? 1 : 0, {.name = join.name});
            Session session{encrypted, join, address.server_key};
            if (!flags.reconnect) session.never_reconnect();
            crowd[room].emplace_back(std::move(session), hands, flags.level, random_seed());
        }
    }
    return crowd;
}

// The run's seconds count from when the last has joined.
void play(Crowd& crowd, const BotsFlags& flags) {
    const std::atomic<bool>& stop = stop_requested();
    const double frame_seconds = 1.0 / flags.frame_rate.value_or(flags.light ? ticks_per_second : 144);
    std::optional<Time> deadline;
    for (Time frame = Clock::now(); !stop && !(deadline && frame >= *deadline);) {
        bool all_joined = true;
        bool all_done = true;
        for (std::vector<BotClient>& room : crowd) {
            for (BotClient& client : room) {
                client.update(Clock::now());
                const bool ended = client.session().state() == SessionState::Ended;
                if (ended && !client.has_joined()) throw std::runtime_error{client.session().end_reason()};
                // The queue is no fault once all have joined, or in a room where people take turns.
                const RoomState& state = client.session().room();
                if (state.queue_place && !deadline && state.options.next_match == NextMatchMode::Same)
                    throw std::runtime_error{"The room is full: every place on the ice is taken."};
                all_joined = all_joined && client.has_joined();
                all_done =
                    all_done && (ended || (flags.matches && client.final_scores().size() >= *flags.matches));
            }
        }
        if (all_done) return;
        if (all_joined && !deadline) deadline = after_seconds(frame, flags.seconds);
        frame = std::max(after_seconds(frame, frame_seconds), Clock::now());
        std::this_thread::sleep_until(frame);
    }
}

void run_bots(const BotsFlags& flags) {
    if (flags.players + flags.spectators == 0)
        throw std::invalid_argument{"there is nobody to send: give --players or --spectators"};
    Crowd crowd = gather(flags);
    play(crowd, flags);

    const BotsReport report = make_report(crowd);
    std::fputs((flags.json ? as_json(report) : as_text(report)).c_str(), stdout);
    for (const std::vector<BotClient>& room : crowd) {
        for (const BotClient& client : room) {
            if (client.session().state() == SessionState::Ended)
                throw std::runtime_error{fmt::format("{} of {} clients were dropped. {}", report.dropped,
                                                     report.connected, client.session().end_reason())};
        }
    }
    if (report.score_mismatches > 0)
        throw std::runtime_error{"the clients did not all show the same final score"};
}

}  // namespace

void add_bots_command(CLI::App& app, const Connect& connect) {
    const auto flags = std::make_shared<BotsFlags>(BotsFlags{.connect = connect});
    CLI::App& command = *app.add_subcommand(
        "bots", "Join a server with real clients that bots steer, and measure the netcode");
    command.add_option("ADDRESS", flags->address, "host[:port][/room], or an invite")->required();
    add_flag(command, value_option("players", {0, 1000}, flags->players, "Clients that play, in each room"));
    add_flag(command, value_option("spectators", {0, max_clients}, flags->spectators,
                                   "Clients that watch, in each room"));
    add_flag(command, value_option("rooms", {1, 1000}, flags->rooms,
                                   "Open this many rooms (default: all go to the room in ADDRESS)"));
    add_flag(command, real_option("seconds", 0, 1e6, flags->seconds, "How long they stay (default 60)"));
    add_flag(command, value_option("matches", {1, 100'000}, flags->matches,
                                   "Leave sooner, once this many matches have finished"));
    add_flag(command, password_option("password", flags->password, "The server's password"));
    const AllowedValues levels{*value_of(BotLevel::Easy), *value_of(BotLevel::Hard), {}, names_of<BotLevel>};
    add_flag(command, value_option("level", levels, flags->level, "How well they play"));
    add_flag(command, value_option("frame_rate", {10, 1000}, flags->frame_rate,
                                   "Frames a second of each client (default 144; 60 with --light)"));
    CLI::Option* keyboard =
        command.add_flag("--keyboard", flags->keyboard,
                         "Steer as a person does: eight directions, changed every 150 to 500 ms");
    command.add_flag("--light", flags->light, "Send what --mouse does, and skip prediction, for load tests")
        ->excludes(keyboard);
    command
        .add_flag("--mouse", flags->mouse,
                  "Steer as --keyboard does, and move the aim on every tick as a hand does")
        ->excludes("--light");
    command
        .add_flag("--thumb", flags->thumb,
                  "Steer with a stick that is never quite still, as on a pad or a touch screen")
        ->excludes("--keyboard", "--light", "--mouse");
    command.add_flag("--reconnect", flags->reconnect,
                     "Come back after a lost connection or a restart, as the game does");
    add_net_flags(command, flags->faults);
    command.add_flag("--json", flags->json, "Print the figures as JSON");
    command.callback([flags] { run_bots(*flags); });
}

}  // namespace bankshot
