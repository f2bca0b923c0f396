#include "server/league/league.hpp"

#include <algorithm>
#include <ctime>
#include <future>

#include "common/game/referee.hpp"
#include "common/wire/text.hpp"
#include "server/league/admin_commands.hpp"
#include "server/league/cup_line_up.hpp"
#include "server/league/room_people.hpp"
#include "server/league/store.hpp"

namespace bankshot {
namespace {

constexpr double retry_seconds = 5;

std::int64_t days_since_1970() {
    return std::time(nullptr) / (std::time_t{24} * 3600);
}

Finish finish_of(const Room& room) {
    if (room.world().match.in_shootout()) return Finish::Shootout;
    return in_sudden_death(room.world(), room.rules()) ? Finish::Overtime : Finish::RegularTime;
}

// Whoever hosts from their game has no log to read.
void report_unsaved(Room& room, const std::string& problem) {
    room.lobby().tell_all(ChatLine{.text = "The server could not save this result in its league."});
    const std::string clean = clean_text(problem, {SIZE_MAX, SIZE_MAX}).value_or("");
    for (const auto& [id, member] : room.members()) {
        if (member.peer.hosts)
            room.lobby().tell(
                id, ChatLine{.kind = ChatKind::Admin, .text = std::string{clip_text(clean, notice_limit)}});
    }
}

}  // namespace

League::League(ServerConfig config, const Log& log)
    : config_{std::move(config)}, log_{log}, archive_{config_.data_dir / "league.sqlite", log} {
    archive_.run_until_done([this](Database& db) { load_kept_rooms(db); });
    // So that the admin can hand out their links before anyone has played.
    for (const RoomPlan& plan : standing_plans())
        archive_.run_until_done([scope = scope_of(plan)](Database& db) { open_league(db, scope); });
}

League::~League() {
    for (const HeldResult& held : held_) publish(held);
}

void League::set_announcer(Announcer announcer, std::string webhook_digest, std::optional<Time> origin_due) {
    announcer_ = std::move(announcer);
    channel_ = {std::move(webhook_digest), config_.port};
    if (!origin_due) return announce_unposted();
    const std::scoped_lock lock{mutex_};
    origin_due_ = origin_due;
}

void League::announce_unposted() {
    archive_.run_until_done([this](Database& db) {
        for (const std::int64_t id : archive_.duties().take_unposted(db, channel_)) {
            const MatchSummary match = match_with_id(db, id);
            announcer_(match, box_score_of(db, id).sheet, origin().empty() ? "" : origin() + match.path());
        }
    });
}

void League::set_origin(std::string origin) {
    const std::scoped_lock lock{mutex_};
    origin_ = std::move(origin);
    if (origin_due_) origin_due_ = Time::min();
}

std::string League::origin() const {
    const std::scoped_lock lock{mutex_};
    return origin_;
}

// Everyone who can get into one room of a scope could get into all of them.
std::string League::scope_of(const RoomPlan& plan) const {
    if (!plan.listed || !plan.password.empty()) return "room /" + plan.name;
    return config_.password.empty() ? "" : "server";
}

std::vector<RoomPlan> League::standing_plans() const {
    std::vector<RoomPlan> plans{config_.new_room()};
    plans.insert(plans.end(), config_.permanent_rooms.begin(), config_.permanent_rooms.end());
    return plans;
}

League::Followed& League::follow(const ServedRoom& served) {
    Followed& followed = followed_[served.plan.name];
    if (followed.place.instance_key == served.instance_key) return followed;
    followed = {.place = {served.plan.name, served.instance_key, scope_of(served.plan)},
                .match_started = std::time(nullptr)};
    // Anyone may open a room of a name that is free, so a private one's league is that of its name and its
    // opener together. A guest of release 2 had no key, so a room that one opened has a league to itself.
    if (served.opener && followed.place.scope.starts_with("room")) {
        followed.place.scope = fmt::format(
            "{}{} by {}", players_own_scope, served.plan.name,
            served.opener_key == no_person ? served.instance_key : person_link(served.opener_key));
    }
    if (served.opener && served.opener_key != no_person) {
        KeptRoom room{.name = served.plan.name, .listed = served.plan.listed, .opener = served.opener_key};
        room.password_digest = room.digest_of(served.plan.password);
        followed.place.opened = std::move(room);
    }
    return followed;
}

void League::serve(RoomDirectory& rooms, Time now) {
    std::unique_lock lock{mutex_};
    const auto jobs = std::exchange(handed_back_, {});
    const bool origin_settled = origin_due_ && now >= *origin_due_;
    if (origin_settled) origin_due_.reset();
    lock.unlock();
    if (origin_settled) announce_unposted();
    for (const auto& job : jobs) job(rooms);

    std::erase_if(held_, [&](const HeldResult& held) {
        if (now >= held.due) publish(held);
        return now >= held.due;
    });
    if (now >= next_retry_) {
        next_retry_ = after_seconds(now, retry_seconds);
        archive_.retry();
    }

    std::erase_if(followed_, [&](const auto& entry) { return !rooms.open().contains(entry.first); });
    std::vector<LiveRoom> live;
    for (auto& [name, served] : rooms.open()) {
        Room& room = served.room;
        Followed& followed = follow(served);
        if (room.world().match.phase == Phase::WarmUp) followed.match_started = std::time(nullptr);
        if (std::exchange(followed.match_number, served.match_number) != served.match_number) {
            followed.place.last_match = 0;
            show(room, followed);
        }
        keep_claims(room, followed);
        refresh(room, followed);
        // A horn that has not been announced is in the room's table, and not yet in the database.
        if (followed.tonight_is_stale && served.calls.empty()) recount_tonight(room, followed);
        keep_cup(room, followed);
        live.push_back(live_view(served, followed.place.scope));
    }
    for (const RoomPlan& plan : standing_plans()) {
        if (!rooms.open().contains(plan.name))
            live.push_back(
                {.scope = scope_of(plan), .name = plan.name, .clock_seconds = plan.match.period_seconds});
    }
    auto shared = std::make_shared<const std::vector<LiveRoom>>(std::move(live));
    lock.lock();
    live_.swap(shared);
    lock.unlock();
}

std::shared_ptr<const std::vector<LiveRoom>> League::live_rooms() const {
    const std::scoped_lock lock{mutex_};
    return live_;
}

void League::refresh(const Room& room, Followed& followed) {
    if (followed.asked) return;
    std::vector<PersonId> people = people_in(room);
    if (!followed.stale && people == followed.people) return;
    followed.people = people;
    followed.stale = false;
    followed.asked = true;
    archive_.run(
        [this, place = followed.place, people = std::move(people)](Database& db) {
            hand_back(place, [record = read_record(db, place, people)](Room& still, Followed& its) {
                its.asked = false;
                // Someone who has just been merged takes that person's levels, as if they had only now come.
                for (const auto& [person, was] : its.record.identities) {
                    if (record.identities.contains(person) && record.identities.at(person) != was)
                        still.lobby().handicaps.note_departure(person);
                }
                its.record = record;
                // The room itself would give a row to each key of a merged person.
                for (const auto& [person, now] : record.identities) its.tonight_is_stale |= person != now;
                for (const PersonId person : people_in(still)) {
                    if (record.levels.contains(person))
                        still.lobby().handicaps.recall(person, record.levels.at(person));
                }
                show(still, its);
            });
            keep_room(db, place);
        },
        [this, place = followed.place](const std::string& /*problem*/) {
            hand_back(place, [](Room& /*still*/, Followed& its) { its.asked = false; });
        });
}

League::RoomRecord League::read_record(Database& db, const Place& place,
                                       const std::vector<PersonId>& people) const {
    // A room that a player opens leaves nothing in the database until something has happened in it.
    const LeagueId league =
        find_league(db, place.scope).value_or(LeagueId{0, place.scope, place.instance_key});
    const Season season = list_seasons(db).front();
    RoomRecord record{.table = {.season = season.name}, .cup = cup_of_room(db, league.id, place.room)};
    if (!origin().empty()) {
        record.table.league_path = "/-/league" + league.query();
        if (record.cup.id != 0) record.cup_path = fmt::format("/-/cup/{}{}", record.cup.id, league.query());
    }
    const auto count = [](int value) { return static_cast<std::uint32_t>(value); };
    for (const PersonRow& row : people_table(db, league.id, season.id, {.count = max_season_rows}))
        record.table.rows.push_back(
            {row.name, count(row.played), count(row.won), count(row.goals), count(row.assists), row.rating});
    for (const PersonId person : people) {
        record.identities[person] = resolve_person(db, person, league.id);
        if (const auto levels = levels_of(db, league.id, record.identities[person]))
            record.levels[person] = *levels;
        // In a new season, last season's rating is still the best guess.
        const auto seasons = seasons_of(db, league.id, record.identities[person]);
        if (!seasons.empty()) record.ratings[person] = seasons.front().rating - first_rating;
    }
    if (place.opened) record.opener = resolve_person(db, place.opened->opener, league.id);
    if (place.last_match != 0) {
        record.last_match = place.last_match;
        record.last_changes = {rating_changes_in(db, match_with_id(db, place.last_match),
                                                 box_score_of(db, place.last_match).sheet)};
    }
    return record;
}

// Also after a merge, which may give a room's opener another key.
void League::load_kept_rooms(Database& db) {
    kept_rooms_.load(db, days_since_1970());
}

void League::keep_room(Database& db, const Place& place) {
    const auto league = place.opened ? find_league(db, place.scope) : std::nullopt;
    if (!league) return;
    const Cup cup = cup_of_room(db, league->id, place.room).cup;
    const bool own_league = place.scope.starts_with(players_own_scope);
    const bool played =
        !cup.results.empty() || (own_league && !list_matches(db, league->id, 0, INT64_MAX, 1).empty());
    KeptRoom room = *place.opened;
    room.league = league->id;
    room.opener_keys = keys_of(db, room.opener, league->id);
    room.reserved = own_league && !cup.teams.empty() && !champion_of(cup);
    if (played || !cup.teams.empty()) kept_rooms_.keep(db, room, played, days_since_1970());
}

void League::stop_keeping(const std::string& name) {
    // Otherwise the room's last chores would keep it again.
    if (followed_.contains(name)) followed_.at(name).place.opened.reset();
    for (HeldResult& held : held_) {
        if (held.place.room == name) held.place.opened.reset();
    }
    kept_rooms_.hide(name);
    archive_.run_until_done([this, name](Database& db) { kept_rooms_.drop(db, name); });
}

void League::recount_tonight(const Room& room, Followed& followed) {
    followed.tonight_is_stale = false;
    archive_.run([this, place = followed.place, before = room.lobby().leaderboard.table()](Database& db) {
        hand_back(place, [before, rows = tonight_in(db, place.instance_key, max_tonight_rows)](
                             Room& still, Followed& its) {
            // A match may have ended meanwhile.
            if (still.lobby().leaderboard.table() != before) {
                its.tonight_is_stale = true;
            } else {
                still.lobby().leaderboard = leaderboard_of(rows, still, its.record.identities);
            }
        });
    });
}

void League::show(Room& room, Followed& followed) {
    const RoomRecord& record = followed.record;
    if (record.table.season.empty()) return;
    const Cup cup = record.cup.id == 0 ? Cup{} : cup_in_lobby(room, record.cup, record.identities);
    SeasonTable table = record.table;
    table.result_path = followed.result_path;
    std::vector<ServerMessage> messages{
        table, record.last_match == followed.place.last_match ? record.last_changes : RatingChanges{},
        CupProgress{cup.format, cup.teams.size(), cup.results, cup.playing, record.cup_path}};
    for (std::size_t team = 0; team < cup.teams.size(); ++team)
        messages.emplace_back(CupEntry{team, cup.teams[team]});
    room.lobby().show_league(messages);
    room.lobby().ratings = record.ratings;
}

void League::note_result(ServedRoom& served, std::string log_line, Time now) {
    Followed& followed = follow(served);
    Room& room = served.room;
    const Place& place = followed.place;
    const RecordedMatch replay = served.recorder ? served.recorder->recorded() : RecordedMatch{};
    const FinishedMatch match{.occasion = fmt::format("{}/{}", place.instance_key, served.match_number),
                              .scope = place.scope,
                              .key = place.instance_key,
                              .room = place.room,
                              .started = replay.file.empty() ? followed.match_started : replay.started,
                              .finish = finish_of(room),
                              .box = {room.rules().match, room.scoresheet(), replay},
                              .fixture = room.config().fixture,
                              .handicap_points = room.lobby().handicaps.rating_points()};
    // The last match's link must not be taken for this one's.
    followed.result_path.clear();
    followed.place.last_match = 0;
    followed.match_number = served.match_number;
    followed.awaits_result = room.control().awaits_cup = room.config().in_cup();
    show(room, followed);

    const int delay = room.config().options.spectator_delay_s;
    const HeldResult held{after_seconds(now, delay), place, std::make_shared<std::int64_t>(),
                          served.match_number};
    if (delay > 0 && followed.awaits_result)
        room.lobby().report_on_match("The cup goes on once the stands have seen the end of this match.");
    const auto log_once = [this,
                           line = std::make_shared<std::string>(std::move(log_line))](const char* remark) {
        if (!line->empty()) log_.info("{}{}", std::exchange(*line, {}), remark);
    };
    const PostChannel channel = place.scope.starts_with(players_own_scope) ? PostChannel{} : channel_;
    spool_.add(match, channel);
    archive_.run_until_done(
        [this, match, channel, id = held.id, log_once](Database& db) {
            const bool is_new = stored_id(db, match) == 0;
            if (is_new) db.transact([&] { archive_.duties().take(db, store_match(db, match), channel); });
            *id = stored_id(db, match);
            spool_.remove(match);
            if (is_new) log_once("");
        },
        [this, place, log_once](const std::string& problem) {
            log_once(", not saved");
            hand_back(place, [problem](Room& still, Followed& /*its*/) { report_unsaved(still, problem); });
        });
    delay == 0 ? publish(held) : held_.push_back(held);
}

void League::publish(const HeldResult& held) {
    archive_.run_until_done(
        [this, held](Database& db) {
            if (*held.id == 0) return;
            const MatchSummary match = match_with_id(db, *held.id);
            const bool fresh = match.state == ResultState::HeldBack;
            const std::string cup_update = publish_match(db, match.id);
            const std::string path = origin().empty() ? "" : match.path();
            const std::string& scope = held.place.scope;
            // What players do in private rooms of their own is not for the operator's channel.
            if (fresh && announcer_ && !scope.starts_with(players_own_scope))
                announcer_(match, box_score_of(db, match.id).sheet, origin() + path);
            if (fresh && scope.empty())
                log_.info("Saved as match {}{}{}", match.link, path.empty() ? "" : ": ", origin() + path);
            hand_back(held.place,
                      [path, cup_update, id = match.id, number = held.match_number,
                       cup = cup_of_room(db, match.league, match.room)](Room& room, Followed& followed) {
                          followed.result_path = path;
                          followed.record.cup = cup;
                          if (number == followed.match_number) {
                              followed.awaits_result = false;
                              followed.place.last_match = id;
                          }
                          if (!cup_update.empty()) room.lobby().tell_all(ChatLine{.text = cup_update});
                      });
            mark_stale(scope);
            keep_room(db, held.place);
        },
        // No fault may stop the evening, and a fixture whose result still waits must not be played twice.
        [this, place = held.place](const std::string& /*problem*/) {
            hand_back(place, [](Room& room, Followed& followed) {
                if (std::exchange(followed.awaits_result, false)) leave_cup(room);
            });
        });
}

// Changes that come while the room's last are still waiting join those, so an owner cannot pile up jobs.
void League::note_levels(const ServedRoom& served, const std::map<PersonId, Levels>& changed) {
    const Place& place = follow(served).place;
    std::unique_lock lock{mutex_};
    const auto [unsaved, first] = unsaved_levels_.try_emplace(place.instance_key);
    for (const auto& [person, levels] : changed) unsaved->second[person] = levels;
    lock.unlock();
    if (!first) return;
    const auto take = [this, key = place.instance_key] {
        const std::scoped_lock taking{mutex_};
        auto node = unsaved_levels_.extract(key);
        return node.empty() ? std::map<PersonId, Levels>{} : std::move(node.mapped());
    };
    archive_.run(
        [place, take](Database& db) {
            save_levels(db, open_league(db, place.scope, place.instance_key).id, take());
        },
        [take](const std::string& /*problem*/) { take(); });
}

AdminAnswer League::administer(const LeagueCommand& command) {
    const auto promise = std::make_shared<std::promise<AdminAnswer>>();
    archive_.run(
        [this, promise, command](Database& db) {
            const AdminAnswer answer = run_league_command(db, command, config_, origin());
            if (command.kind != LeagueCommand::Kind::Leagues && command.kind != LeagueCommand::Kind::People) {
                log_.info("Admin: {}", answer.lines.front());
                load_kept_rooms(db);
                mark_stale(std::nullopt);
            }
            promise->set_value(answer);
        },
        [promise](const std::string& problem) {
            promise->set_value({false, {problem}});
        });
    return {.lines = {"That is taking a while. The server's log will say how it went."},
            .awaited = [answer = promise->get_future().share()](double seconds) {
                const bool ready =
                    answer.wait_for(std::chrono::duration<double>{seconds}) == std::future_status::ready;
                return ready ? std::optional{answer.get()} : std::nullopt;
            }};
}

void League::hand_back(const Place& place, RoomJob job) {
    const std::scoped_lock lock{mutex_};
    handed_back_.emplace_back([this, place, job = std::move(job)](RoomDirectory& rooms) {
        ServedRoom* served = rooms.find(place.room);
        if (served != nullptr && served->instance_key == place.instance_key)
            job(served->room, follow(*served));
    });
}

void League::mark_stale(const std::optional<std::string>& scope) {
    const std::scoped_lock lock{mutex_};
    handed_back_.emplace_back([this, scope](RoomDirectory& /*rooms*/) {
        for (auto& [name, followed] : followed_) {
            followed.stale = followed.stale || !scope || followed.place.scope == scope;
            followed.tonight_is_stale = followed.tonight_is_stale || !scope;
        }
    });
}

}  // namespace bankshot
