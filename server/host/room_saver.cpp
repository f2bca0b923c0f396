#include "server/host/room_saver.hpp"

#include <chrono>

#include "common/net/secrets.hpp"
#include "proto/served_room.pb.h"

namespace bankshot {
namespace {

// Shorter than a replay's chunk, so that a save is what ends each one.
constexpr double save_seconds = 2.5;
constexpr std::int64_t max_saved_age_seconds = 900;
// A disk that hangs must not stop the picture for longer, nor again until it has recovered.
constexpr double max_held_seconds = 1;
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

}  // namespace

RoomSaver::RoomSaver(const ServerConfig& config, std::uint16_t port, RoomDirectory& rooms, const Log& log)
    // A saved room must not be ahead of its replay.
    : rooms_{rooms}, log_{log}, store_{config.data_dir, port, log, [&rooms] { rooms.flush_replays(); }} {
    rooms_.on_close = [this](const ServedRoom& served) {
        if (!served.saved.id.empty()) store_.remove(served.saved.id);
    };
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
    if (called && store_.is_done(stalled_on_)) saved.held_until = after_seconds(now, max_held_seconds);
}

bool RoomSaver::holds_back(ServedRoom& served, Time now) {
    ServedRoom::Saved& saved = served.saved;
    if (!saved.held_until) return false;
    if (now >= *saved.held_until) stalled_on_ = saved.receipt;
    if (now >= *saved.held_until || store_.is_done(saved.receipt)) saved.held_until.reset();
    return saved.held_until.has_value();
}

void RoomSaver::save_those_due(Time now) {
    // Enough to go round in a second, so that rooms that opened together do not all fall on one tick.
    std::size_t budget = 1 + rooms_.open().size() / ticks_per_second;
    for (auto& [name, served] : rooms_.open()) {
        if (!served.saved.behind || now < served.saved.due || !store_.is_done(served.saved.receipt)) continue;
        save(served, now);
        if (--budget == 0) return;
    }
}

bool RoomSaver::save_all(Time now) {
    for (auto& [name, served] : rooms_.open()) save(served, now);
    return store_.flush();
}

void RoomSaver::discard_all() {
    for (const auto& [name, served] : rooms_.open()) rooms_.on_close(served);
    flush();
}

void RoomSaver::save(ServedRoom& served, Time now) {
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

    ServedRoom::Saved& saved = served.saved;
    // Not its name, which for an unlisted room is the way in.
    if (saved.id.empty()) saved.id = random_token();
    saved.receipt = store_.write(saved.id, wire.SerializeAsString());
    saved.due = after_seconds(now, save_seconds);
    saved.behind = false;
}

}  // namespace bankshot
