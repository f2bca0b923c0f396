#include "server/host/room_saver.hpp"

#include <chrono>

#include "common/net/secrets.hpp"
#include "proto/served_room.pb.h"

namespace bankshot {
namespace {

// Shorter than a replay's chunk, so that a save is what ends each one.
constexpr double save_seconds = 2.5;
constexpr std::int64_t max_saved_age_seconds = 900;
// Two ticks, which nobody sees. A disk that has just taken longer is not waited for at all.
constexpr double max_held_seconds = 0.035;
// A quick disk has written a replay's chunk by then, and a crash then leaves no hole in the replay.
constexpr std::chrono::milliseconds max_wait_for_replay{20};
// Of play. A crash after that is not the restored rooms' doing, or will come again sooner.
constexpr double trial_seconds = 60;
// For their people to notice that the server is back.
constexpr double return_seconds = 15;

std::int64_t unix_seconds() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now())
        .time_since_epoch()
        .count();
}

void write_recording(const RecordedMatch& match, proto::ServedRoom::Recording& wire) {
    wire.set_file(match.file);
    wire.set_started(match.started);
    wire.set_ticks(match.ticks);
    for (const std::int32_t tick : match.goal_ticks) wire.add_goal_ticks(tick);
}

RecordedMatch read_recording(const proto::ServedRoom::Recording& wire) {
    return {.file = wire.file(),
            .started = wire.started(),
            .ticks = wire.ticks(),
            .goal_ticks = {wire.goal_ticks().begin(), wire.goal_ticks().end()}};
}

// With the room's own secret in it, so that no table of common passwords fits.
std::string password_digest(const ServedRoom& served, const RoomDirectory& rooms) {
    return to_hex(blake2b<16>(served.instance_key + rooms.password_for(served.plan)));
}

void write_configuration(const ServedRoom& served, const RoomDirectory& rooms, proto::ServedRoom& wire) {
    const auto stored = [](const auto& settings) {
        const Bytes bytes = store_settings(settings);
        return std::string{bytes.begin(), bytes.end()};
    };
    wire.set_configured_match(stored(served.earlier_plan ? served.earlier_plan->match : served.plan.match));
    wire.set_configured_options(
        stored(served.earlier_plan ? served.earlier_plan->options : served.plan.options));
    wire.set_password_digest(password_digest(served, rooms));
    for (const MemberId id : served.owing_password) wire.add_owing_password(id);
}

// Release 2 saved no configuration. Its settings are taken to be today's, but its password may have been any,
// and so is asked for.
void compare_configuration(const proto::ServedRoom& wire, const RoomDirectory& rooms, ServedRoom& served) {
    const auto loaded = []<typename Settings>(bool present, const std::string& field, const Settings& today) {
        return present ? load_settings<Settings>(Bytes{field.begin(), field.end()}).value_or(today) : today;
    };
    served.earlier_plan = ConfiguredSettings{
        loaded(wire.has_configured_match(), wire.configured_match(), served.plan.match),
        loaded(wire.has_configured_options(), wire.configured_options(), served.plan.options)};
    served.catch_up_with_plan();

    served.owing_password.insert(wire.owing_password().begin(), wire.owing_password().end());
    const bool chosen_by_opener = !wire.opened().password().empty();
    if (chosen_by_opener || wire.password_digest() == password_digest(served, rooms)) return;
    for (const auto& [id, member] : served.room.members()) served.owing_password.insert(id);
}

void give_replays_a_moment(RoomDirectory& rooms) {
    if (ReplayWriter* replays = rooms.replays()) replays->flush(max_wait_for_replay);
}

}  // namespace

RoomSaver::RoomSaver(const ServerConfig& config, std::uint16_t port, RoomDirectory& rooms, const Log& log)
    : rooms_{rooms}, log_{log}, store_{config.data_dir, port, log, [&rooms] {
                                           give_replays_a_moment(rooms);
                                       }} {
    rooms_.on_close = [this](const ServedRoom& served) { discard(served); };
}

RoomSaver::~RoomSaver() {
    rooms_.on_close = nullptr;
}

void RoomSaver::restore(Time now) {
    int restored = 0;
    int dropped = 0;
    for (const auto& [id, contents] : store_.load()) {
        try {
            if (restore_room(id, contents, now)) {
                ++restored;
            } else {
                ++dropped;
                store_.remove(id);
            }
        } catch (const std::exception& error) {
            store_.set_aside(id, error.what());
        }
    }
    if (restored > 0) log_.info("Rooms restored, and waiting for their people: {}", restored);
    if (dropped > 0)
        log_.info("Saved rooms that are over 15 minutes old, or no longer configured: {}", dropped);
    if (restored == 0) store_.trust();
}

bool RoomSaver::restore_room(const std::string& id, const std::string& contents, Time now) {
    proto::ServedRoom wire;
    if (!wire.ParseFromString(contents)) throw std::runtime_error{"it is damaged"};
    if (wire.last_occupied() < unix_seconds() - max_saved_age_seconds) return false;
    std::optional<std::string> opener;
    if (wire.has_opened()) opener = wire.opened().address();
    ServedRoom* served = rooms_.restore(
        {.name = wire.name(), .password = wire.opened().password(), .listed = wire.opened().listed()}, opener,
        Bytes{wire.room().begin(), wire.room().end()});
    if (served == nullptr) return false;
    served->last_occupied = now;
    served->kept_until = after_seconds(now, return_seconds);
    served->saved.id = id;
    served->instance_key = wire.instance_key();
    served->opener_key = wire.opener_key();
    served->match_number = wire.match_number();
    compare_configuration(wire, rooms_, *served);
    if (served->recorder)
        served->recorder->resume(read_recording(wire.recording()), served->room.world(),
                                 served->room.rules());
    return true;
}

void RoomSaver::note_tick(ServedRoom& served, Phase before, bool called, Time now) {
    trusted_at_ = trusted_at_.value_or(after_seconds(now, trial_seconds));
    if (now >= *trusted_at_) store_.trust();

    ServedRoom::Saved& saved = served.saved;
    saved.behind = true;
    if (called || served.room.world().match.phase != before) save(served, now);
    if (called && store_.delay_seconds() < max_held_seconds)
        saved.held_until = after_seconds(now, max_held_seconds);
}

bool RoomSaver::holds_back(ServedRoom& served, Time now) {
    ServedRoom::Saved& saved = served.saved;
    if (!saved.held_until) return false;
    if (now >= *saved.held_until || store_.is_done(saved.id)) saved.held_until.reset();
    return saved.held_until.has_value();
}

void RoomSaver::save_those_due(Time now) {
    // Enough to go round in a second, so that rooms that opened together do not all fall on one tick.
    std::size_t budget = 1 + rooms_.open().size() / ticks_per_second;
    for (auto& [name, served] : rooms_.open()) {
        if (!served.saved.behind || now < served.saved.due) continue;
        save(served, now);
        if (--budget == 0) return;
    }
}

bool RoomSaver::save_all(Time now) {
    // A stop that has to be cut short is no crash, and a room that closes along with the server stays saved.
    store_.trust();
    rooms_.on_close = nullptr;
    for (auto& [name, served] : rooms_.open()) {
        save(served, now);
        served.saved.held_until.reset();
    }
    return !discarded_ && !store_.failing();
}

void RoomSaver::discard_all() {
    for (const auto& [name, served] : rooms_.open()) discard(served);
    discarded_ = true;
}

void RoomSaver::discard(const ServedRoom& served) {
    if (!served.saved.id.empty()) store_.remove(served.saved.id);
}

void RoomSaver::save(ServedRoom& served, Time now) {
    if (discarded_) return;
    proto::ServedRoom wire;
    wire.set_name(served.plan.name);
    wire.set_last_occupied(unix_seconds() -
                           static_cast<std::int64_t>(seconds_between(served.last_occupied, now)));
    const Bytes room = served.room.save();
    wire.set_room(room.data(), room.size());
    if (served.opener) {
        wire.mutable_opened()->set_address(*served.opener);
        wire.mutable_opened()->set_password(served.plan.password);
        wire.mutable_opened()->set_listed(served.plan.listed);
    }
    if (served.recorder) write_recording(served.recorder->checkpoint(), *wire.mutable_recording());
    wire.set_instance_key(served.instance_key);
    wire.set_opener_key(served.opener_key);
    wire.set_match_number(served.match_number);
    write_configuration(served, rooms_, wire);

    ServedRoom::Saved& saved = served.saved;
    // Not its name, which for an unlisted room is the way in.
    if (saved.id.empty()) saved.id = random_token();
    store_.write(saved.id, wire.SerializeAsString());
    saved.due = after_seconds(now, save_seconds);
    saved.behind = false;
}

}  // namespace bankshot
