#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "server/host/league_hooks.hpp"
#include "server/league/archive.hpp"
#include "server/league/kept_rooms.hpp"
#include "server/league/live_rooms.hpp"
#include "server/league/records.hpp"
#include "server/league/result_spool.hpp"
#include "server/league/room_claims.hpp"

namespace bankshot {

// Joins a server's rooms to their leagues. The hooks are called on the tick's thread, and none waits:
//
//   tick     note_result()                          serve() tells the lobby
//   archive        \--> store, log, publish, read --/
//   pages    read the database through a connection of their own, and the rooms through live_rooms()
class League final : public LeagueHooks {
public:
    // Hears of each result when it is published, on the archive's thread. With no pages, the link is empty.
    using Announcer = std::function<void(const MatchSummary&, const Scoresheet&, const std::string& link)>;

    // The config must have a data folder.
    League(ServerConfig config, const Log& log);
    ~League() override;

    // Before the first match. With the digest of a webhook's URL, a result is announced again after each
    // start, until note_posted() has been called for it. If a tunnel or a router may yet give the pages a
    // better origin, those results wait for set_origin(), but no later than `origin_due`.
    void set_announcer(Announcer announcer, std::string webhook_digest = {},
                       std::optional<Time> origin_due = {});

    void serve(RoomDirectory& rooms, Time now) override;
    void note_result(ServedRoom& served, std::string log_line, Time now) override;
    void note_levels(const ServedRoom& served, const std::map<PersonId, Levels>& changed) override;
    void note_request(ServedRoom& served, MemberId owner, const CupRequest& request) override;
    void note_claim(ServedRoom& served, MemberId sender, const ClaimRequest& request) override;
    AdminAnswer administer(const LeagueCommand& command) override;
    void stop_keeping(const std::string& name) override;

    // Any thread may call the rest.

    [[nodiscard]] std::optional<KeptRoom> kept_room(const std::string& name) const override {
        return kept_rooms_.find(name);
    }

    // For a server that stops, and may not have the time to store its last results.
    void spool_results() const { spool_.write(config_.data_dir, log_); }

    // Where its pages are, such as http://rink.example:27183. Until this is called, it gives out no links.
    void set_origin(std::string origin);

    [[nodiscard]] const ServerConfig& config() const { return config_; }
    [[nodiscard]] std::shared_ptr<const std::vector<LiveRoom>> live_rooms() const;
    [[nodiscard]] Archive& archive() { return archive_; }

private:
    static constexpr std::string_view players_own_scope = "opened /";
    // Beyond this many jobs, players' requests are refused, so that they cannot pile up behind a slow one.
    static constexpr std::size_t max_waiting_jobs = 200;

    // One room, from its opening to its closing.
    struct Place {
        std::string room;
        std::string instance_key;  // also the key of its league, if that is new
        std::string scope;
        std::optional<KeptRoom> opened;  // if a player opened it
        std::int64_t last_match = 0;     // from when it is published until the next begins
    };
    // What the database says about a room and the people in it.
    struct RoomRecord {
        SeasonTable table;
        StoredCup cup;
        std::string cup_path;
        Identities identities;
        PersonId opener = no_person;  // whom the league takes the room's opener for
        std::map<PersonId, int> ratings;
        std::map<PersonId, Levels> levels;
        std::int64_t last_match = 0;
        RatingChanges last_changes;
    };
    struct Followed {
        Place place;
        std::vector<PersonId> people;  // as last asked about
        bool stale = true;
        bool asked = false;
        bool tonight_is_stale = false;
        bool awaits_result = false;   // of a cup's match, which is not in the cup yet
        bool awaits_line_up = false;  // that it has asked for by itself
        std::uint32_t match_number = 0;
        std::int64_t match_started = 0;  // Unix time
        std::string result_path;
        RoomRecord record;
        RoomClaims claims;
    };
    struct HeldResult {
        Time due;
        Place place;
        std::shared_ptr<std::int64_t> id;  // written and read on the archive's thread
        std::uint32_t match_number = 0;
    };
    using RoomJob = std::function<void(Room&, Followed&)>;

    [[nodiscard]] std::string origin() const;
    [[nodiscard]] std::string scope_of(const RoomPlan& plan) const;
    [[nodiscard]] std::vector<RoomPlan> standing_plans() const;
    Followed& follow(const ServedRoom& served);
    void refresh(const Room& room, Followed& followed);
    void recount_tonight(const Room& room, Followed& followed);
    void keep_claims(Room& room, Followed& followed);
    void keep_cup(Room& room, Followed& followed);
    // With no owner, it is the room's own request for its next fixture.
    void change_cup(const Room& room, const Followed& followed, const CupRequest& request,
                    std::optional<MemberId> owner);
    void publish(const HeldResult& held);
    void announce_unposted();
    static void show(Room& room, Followed& followed);

    // These run on the archive's thread.
    [[nodiscard]] RoomRecord read_record(Database& db, const Place& place,
                                         const std::vector<PersonId>& people) const;
    void load_kept_rooms(Database& db);
    void keep_room(Database& db, const Place& place);
    // The job is dropped if the room has closed.
    void hand_back(const Place& place, RoomJob job);
    // With no scope, every room's record and its table of the night are read again.
    void mark_stale(const std::optional<std::string>& scope);

    ServerConfig config_;
    const Log& log_;
    Announcer announcer_;
    PostChannel channel_;
    ResultSpool spool_;
    std::map<std::string, Followed> followed_;  // by the room's name
    std::vector<HeldResult> held_;
    Time next_retry_;
    KeptRooms kept_rooms_;

    mutable std::mutex mutex_;
    std::shared_ptr<const std::vector<LiveRoom>> live_ = std::make_shared<std::vector<LiveRoom>>();
    std::string origin_;
    std::optional<Time> origin_due_;  // while results from before the start wait for it
    std::map<std::string, std::map<PersonId, Levels>> unsaved_levels_;  // by the room's instance key
    std::vector<std::function<void(RoomDirectory&)>> handed_back_;

    Archive archive_;  // last, so that its jobs end before the rest goes
};

}  // namespace bankshot
