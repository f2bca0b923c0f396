#include "server/host/room_directory.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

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

ListedRoom listing(const RoomPlan& plan, const ServedRoom* served, const ServerConfig& config) {
    ListedRoom listed{.name = plan.name, .locked = !plan.password.empty()};
    if (served == nullptr) return listed;
    const Room& room = served->room;
    for (const Slot slot : room.seating().taken()) {
        if (!room.seating().at(slot)->dropped_at) ++listed.players;
    }
    listed.spectators = room.lobby().spectators();
    if (!listed.locked && config.password.empty()) listed.score = room.public_view().world.match.score;
    return listed;
}

}  // namespace

Events ServedRoom::tick() {
    const bool warming_up = room.world().match.phase == Phase::WarmUp;
    Events events = room.tick();
    catch_up_with_plan();
    if (warming_up && room.world().match.phase != Phase::WarmUp) ++match_number;
    if (recorder) recorder->record(room.world(), events, room.names(), room.rules(), room.scoresheet());
    return events;
}

void ServedRoom::catch_up_with_plan() {
    if (earlier_plan && room.world().match.phase == Phase::WarmUp)
        room.control().reconfigure(*std::exchange(earlier_plan, std::nullopt), {plan.match, plan.options});
}

void ServedRoom::dismiss_all(DisconnectReason cause, const std::string& reason) {
    while (!room.members().empty()) room.lobby().kick(room.members().begin()->first, cause, reason);
}

std::string KeptRoom::digest_of(const std::string& password) const {
    return password.empty() ? "" : to_hex(blake2b<32>(fmt::format("{}/{}/{}", name, opener, password)));
}

RoomDirectory::RoomDirectory(const ServerConfig& config, const Log& log, Adjust adjust)
    : config_{config}, log_{log}, adjust_{std::move(adjust)}, standing_plans_{config.new_room()} {
    standing_plans_.insert(standing_plans_.end(), config.permanent_rooms.begin(),
                           config.permanent_rooms.end());
    if (!config.record || config.data_dir.empty()) return;
    replays_.emplace(ReplayFolder{.path = config.data_dir / config.replay_folder,
                                  .size_cap = std::uintmax_t{config.replay_megabytes} * std::mega::num,
                                  .on_error = [&log](const std::string& line) { log.error("{}", line); }});
}

ServedRoom* RoomDirectory::find(const std::string& name) {
    const auto found = open_.find(known_spelling(name));
    return found == open_.end() ? nullptr : &found->second;
}

std::variant<ServedRoom*, JoinRefusal> RoomDirectory::enter(const Join& join, const PeerInfo& peer,
                                                            bool overloaded, Time now) {
    std::string name = known_spelling(join.room);
    const bool wants_code = join.open && name.empty();
    const RoomPlan* plan = wants_code ? nullptr : plan_for(name);
    std::optional<KeptRoom> kept = plan == nullptr && find_kept ? find_kept(name) : std::nullopt;
    const bool opened_it = kept && std::ranges::count(kept->opener_keys, peer.key) > 0;
    // A private league is known by the key that first opened its room.
    const PersonId own_key = opened_it ? kept->opener : peer.key;
    if (kept && join.open && (!kept->reserved || opened_it)) kept.reset();
    // A kept room has only a digest of its password, and takes the password itself from whoever knows it.
    const bool has_digest = kept && !kept->password_digest.empty();
    const RoomPlan kept_plan =
        kept ? opened_plan(name, has_digest ? join.password : "", kept->listed) : RoomPlan{};
    if (kept) plan = &kept_plan;
    const bool entering = plan != nullptr && (!join.open || join.open->or_enter);

    const std::string& password = entering ? password_for(*plan) : config_.password;
    const bool has_password = entering && has_digest
                                  ? same_secret(kept->digest_of(join.password), kept->password_digest)
                                  : password.empty() || same_secret(join.password, password);
    if (!has_password) return JoinRefusal{DisconnectReason::WrongPassword};
    if (entering && !kept)
        return open_.contains(name) ? &open_.at(name) : &add(*plan, std::nullopt, Room{config_for(*plan)});
    if (!entering && !join.open) return JoinRefusal{DisconnectReason::NoSuchRoom};
    if (!entering && plan != nullptr) return JoinRefusal{DisconnectReason::RoomNameTaken};

    if (overloaded) return JoinRefusal{DisconnectReason::Overloaded};
    if (const std::uint32_t most = (config_.max_per_address + 1) / 2; !make_way(most, &peer.address, now)) {
        return JoinRefusal{
            DisconnectReason::TooManyRooms,
            fmt::format("Your address has reached its limit on open rooms, which is {}. Join one "
                        "that is open.",
                        most)};
    }
    if (!make_way(config_.max_rooms, nullptr, now)) {
        return JoinRefusal{
            DisconnectReason::TooManyRooms,
            fmt::format("The server has reached its limit on open rooms, which is {}. Join one "
                        "that is open.",
                        config_.max_rooms)};
    }
    const RoomPlan wished =
        kept ? kept_plan
             : opened_plan(wants_code ? new_code() : std::move(name), join.open->password, join.open->listed);
    ServedRoom& served = add(wished, peer.address, Room{config_for(wished)});
    served.opener_key = kept ? kept->opener : own_key;
    if (kept) served.awaited_keys = kept->opener_keys;
    return &served;
}

ServedRoom* RoomDirectory::restore(const RoomPlan& plan, std::optional<std::string> opener, ByteView saved) {
    const RoomPlan* standing = plan_for(plan.name);
    if (open_.contains(plan.name) || opener.has_value() == (standing != nullptr)) return nullptr;
    const RoomPlan today = opener ? opened_plan(plan.name, plan.password, plan.listed) : *standing;
    auto room = Room::restore(config_for(today), saved);
    if (!room || plan.name != room_name(plan.name))
        throw std::runtime_error{"it is damaged, or from a later release"};
    return &add(today, std::move(opener), std::move(*room));
}

bool RoomDirectory::make_way(std::uint32_t most, const std::string* address, Time now) {
    std::uint32_t opened = 0;
    auto oldest = open_.end();
    for (auto entry = open_.begin(); entry != open_.end(); ++entry) {
        const ServedRoom& served = entry->second;
        if (!served.opener || (address != nullptr && *served.opener != *address)) continue;
        ++opened;
        if (served.room.anyone_connected() || now < served.kept_until) continue;
        if (oldest == open_.end() || served.last_occupied < oldest->second.last_occupied) oldest = entry;
    }
    if (opened < most) return true;
    if (oldest == open_.end()) return false;
    log_.debug("The abandoned room {} made way for a new one", in_quotes(oldest->first));
    close(oldest);
    return true;
}

RoomDirectory::Entry RoomDirectory::close(Entry entry) {
    // A connection points at its room.
    assert(!entry->second.room.anyone_connected());
    if (on_close) on_close(entry->second);
    return open_.erase(entry);
}

void RoomDirectory::sweep(Time now) {
    for (auto entry = open_.begin(); entry != open_.end();) {
        ServedRoom& served = entry->second;
        if (served.room.anyone_connected()) served.last_occupied = now;
        const double patience =
            served.room.between_matches() ? deserted_lobby_seconds : deserted_match_seconds;
        const bool over =
            served.room.members().empty() || seconds_between(served.last_occupied, now) > patience;
        entry = over ? close(entry) : std::next(entry);
    }
}

void RoomDirectory::announce(const std::string& text) {
    for (auto& [name, served] : open_)
        served.room.lobby().tell_all(ChatLine{.kind = ChatKind::Announcement, .text = text});
}

void RoomDirectory::count(ServerStatus& status) const {
    for (const RoomPlan& plan : standing_plans_) {
        const auto found = open_.find(plan.name);
        if (plan.listed)
            status.listed_rooms.push_back(
                listing(plan, found == open_.end() ? nullptr : &found->second, config_));
    }
    for (const auto& [name, served] : open_) {
        ListedRoom listed = listing(served.plan, &served, config_);
        ++status.rooms;
        status.players += listed.players;
        status.spectators += listed.spectators;
        if (served.opener && served.plan.listed) status.listed_rooms.push_back(std::move(listed));
    }
}

// Lower case alone leaves STRASSE and straße apart. Leagues and cups are stored under a room's name, so a
// room keeps its first spelling, and the others lead to it.
std::string RoomDirectory::known_spelling(const std::string& typed) const {
    std::string name = room_name(typed);
    if (plan_for(name) != nullptr) return name;
    const std::string folded = fold_case(name);
    for (const RoomPlan& plan : standing_plans_) {
        if (fold_case(plan.name) == folded) return plan.name;
    }
    for (const auto& [other, served] : open_) {
        if (fold_case(other) == folded) return other;
    }
    const std::optional<KeptRoom> kept = find_kept ? find_kept(name) : std::nullopt;
    return kept ? kept->name : name;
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
    } while (plan_for(code) != nullptr || (find_kept && find_kept(code)));
    return code;
}

RoomPlan RoomDirectory::opened_plan(std::string name, std::string password, bool listed) const {
    RoomPlan plan = config_.new_room();
    plan.name = std::move(name);
    plan.password = std::move(password);
    plan.listed = listed;
    return plan;
}

RoomConfig RoomDirectory::config_for(const RoomPlan& plan) const {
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
    return room;
}

ServedRoom& RoomDirectory::add(const RoomPlan& plan, std::optional<std::string> opener, Room room) {
    assert(!open_.contains(plan.name));
    ServedRoom& served =
        open_.emplace(plan.name, ServedRoom{plan, std::move(opener), std::move(room)}).first->second;
    // An unlisted room's name lets people in, and replays are passed around.
    const bool named = plan.listed && !plan.name.empty();
    if (replays_)
        served.recorder =
            std::make_unique<Recorder>(*replays_, config_.name + (named ? " / " + plan.name : ""));
    return served;
}

}  // namespace bankshot
