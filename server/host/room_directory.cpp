#include "server/host/room_directory.hpp"

#include <algorithm>

#include "common/net/secrets.hpp"
#include "common/wire/text.hpp"

namespace bankshot {
namespace {

// A room that everyone has dropped from stands still, and so would never finish its match.
constexpr double deserted_lobby_seconds = 120;
constexpr double deserted_match_seconds = 900;

// Without the letters and digits that are taken for one another.
constexpr std::string_view code_letters = "abcdefghjkmnpqrstuvwxyz23456789";
constexpr std::size_t code_length = 6;

ListedRoom listing(const RoomPlan& plan, const HostedRoom* hosted) {
    ListedRoom listed{.name = plan.name, .locked = !plan.password.empty()};
    if (hosted == nullptr) return listed;
    const Room& room = hosted->room;
    for (const Slot slot : room.seating().taken()) {
        if (!room.seating().at(slot)->dropped_at) ++listed.players;
    }
    listed.spectators = room.spectators();
    listed.score = room.public_view().world.match.score;
    return listed;
}

}  // namespace

Events HostedRoom::tick() {
    const bool warming_up = room.world().match.phase == Phase::WarmUp;
    Events events = room.tick();
    if (warming_up && room.world().match.phase != Phase::WarmUp) ++match_number;
    if (recorder)
        recorder->record(room.world(), events, room.names_on_ice(), room.rules(), room.scoresheet());
    return events;
}

void HostedRoom::dismiss_all(DisconnectReason cause, const std::string& reason) {
    while (!room.members().empty()) room.kick(room.members().begin()->first, cause, reason);
}

RoomDirectory::RoomDirectory(const ServerConfig& config, const Log& log, Adjust adjust)
    : config_{config}, adjust_{std::move(adjust)}, standing_plans_{config.new_room()} {
    standing_plans_.insert(standing_plans_.end(), config.permanent_rooms.begin(),
                           config.permanent_rooms.end());
    if (!config.record || config.data_dir.empty()) return;
    replays_.emplace(ReplayFolder{.path = config.data_dir / config.replay_folder,
                                  .size_cap = std::uintmax_t{config.replay_megabytes} * std::mega::num,
                                  .on_error = [&log](const std::string& line) { log.error("{}", line); }});
}

HostedRoom* RoomDirectory::find(const std::string& name) {
    const auto found = open_.find(room_name(name));
    return found == open_.end() ? nullptr : &found->second;
}

std::variant<HostedRoom*, DisconnectReason> RoomDirectory::enter(const Join& join, const std::string& address,
                                                                 bool overloaded) {
    std::string name = room_name(join.room);
    const bool wants_code = join.open && name.empty();
    const RoomPlan* plan = wants_code ? nullptr : plan_for(name);
    const bool entering = plan != nullptr && (!join.open || join.open->or_enter);

    const std::string& password = entering && !plan->password.empty() ? plan->password : config_.password;
    if (!password.empty() && !same_secret(join.password, password)) return DisconnectReason::WrongPassword;
    if (entering) return open_.contains(name) ? &open_.at(name) : &start(*plan, std::nullopt);
    if (!join.open) return DisconnectReason::NoSuchRoom;
    if (plan != nullptr) return DisconnectReason::RoomNameTaken;

    std::uint32_t opened = 0;
    std::uint32_t opened_by_him = 0;
    for (const auto& [other, hosted] : open_) {
        if (hosted.opener) ++opened;
        if (hosted.opener == address) ++opened_by_him;
    }
    if (opened >= config_.max_rooms || 2 * opened_by_him >= config_.max_per_address)
        return DisconnectReason::TooManyRooms;
    if (overloaded) return DisconnectReason::Overloaded;
    RoomPlan wished = config_.new_room();
    wished.name = wants_code ? new_code() : std::move(name);
    wished.password = join.open->password;
    wished.listed = join.open->listed;
    return &start(wished, address);
}

void RoomDirectory::sweep(Time now) {
    for (auto entry = open_.begin(); entry != open_.end();) {
        HostedRoom& hosted = entry->second;
        if (hosted.room.anyone_connected()) hosted.last_visited = now;
        const double patience =
            hosted.room.between_matches() ? deserted_lobby_seconds : deserted_match_seconds;
        const bool over =
            hosted.room.members().empty() || seconds_between(hosted.last_visited, now) > patience;
        entry = over ? open_.erase(entry) : std::next(entry);
    }
}

void RoomDirectory::announce(const std::string& text) {
    for (auto& [name, hosted] : open_)
        hosted.room.tell_all(ChatLine{.kind = ChatKind::Announcement, .text = text});
}

void RoomDirectory::count(ServerStatus& status) const {
    for (const RoomPlan& plan : standing_plans_) {
        const auto found = open_.find(plan.name);
        if (plan.listed)
            status.listed_rooms.push_back(listing(plan, found == open_.end() ? nullptr : &found->second));
    }
    for (const auto& [name, hosted] : open_) {
        ListedRoom listed = listing(hosted.plan, &hosted);
        ++status.rooms;
        status.players += listed.players;
        status.spectators += listed.spectators;
        if (hosted.opener && hosted.plan.listed) status.listed_rooms.push_back(std::move(listed));
    }
}

const RoomPlan* RoomDirectory::plan_for(const std::string& name) const {
    if (const auto found = open_.find(name); found != open_.end()) return &found->second.plan;
    const auto plan = std::ranges::find(standing_plans_, name, &RoomPlan::name);
    return plan == standing_plans_.end() ? nullptr : &*plan;
}

std::string RoomDirectory::new_code() const {
    std::string code(code_length, ' ');
    do {
        for (char& letter : code) letter = code_letters[random_seed() % code_letters.size()];
    } while (plan_for(code) != nullptr);
    return code;
}

HostedRoom& RoomDirectory::start(const RoomPlan& plan, std::optional<std::string> opener) {
    RoomConfig room{.welcome = {.server_name = config_.name,
                                .room = plan.name,
                                .listed = plan.listed,
                                .has_password = !plan.password.empty() || !config_.password.empty(),
                                .fixed_rules = plan.fixed_rules},
                    .rules = {.rules = make_rules(plan.match)},
                    .options = plan.options,
                    .max_spectators = config_.max_spectators,
                    .snapshot_rate = config_.snapshot_rate,
                    .idle_seconds = config_.idle_seconds,
                    .seed = random_seed()};
    if (adjust_) adjust_(room);
    HostedRoom& hosted =
        open_.emplace(plan.name, HostedRoom{plan, std::move(opener), Room{room}}).first->second;
    // An unlisted room's name lets people in, and replays are passed around.
    const bool named = plan.listed && !plan.name.empty();
    if (replays_)
        hosted.recorder =
            std::make_unique<Recorder>(*replays_, config_.name + (named ? " / " + plan.name : ""));
    return hosted;
}

}  // namespace bankshot
