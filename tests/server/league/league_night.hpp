#pragma once

#include "server/league/tables.hpp"
#include "tests/online/online_match.hpp"
#include "tests/server/league/league_server.hpp"

// Real clients and a real host with a league, on the pretend network.
namespace bankshot {

class LeagueNight : public testing::Test {
protected:
    LeagueNight() { config.match.score_limit = 1; }

    // Any later time, it is next week: everyone has gone, and the server has its key and its files.
    void open_server(const RoomDirectory::Adjust& adjust = {}) {
        if (match) {
            match->clients().clear();
            match->end_server(OnlineMatch::Ending::Kill);
        }
        server.emplace(config);
        server->league.set_announcer([this](const MatchSummary&, const Scoresheet&, const std::string& link) {
            announced.push_back(link);
        });
        if (match) {
            match->start_server(config, false, adjust);
        } else {
            match.emplace(config);
        }
        match->step_ms = 16;
        match->core().set_league(server->league);
        match->after_tick = [this] { server->league.archive().flush(); };
    }

    // The same name brings the same key.
    TestClient& arrive(const std::string& name, Join join = {}) {
        match->next_person = keys.try_emplace(name, PersonKey::generate()).first->second;
        join.seats = {{.name = name}};
        TestClient& client = match->join(join);
        client.frame_rate = 30;
        return client;
    }

    void leave_all() {
        match->clients().clear();
        settle();
    }

    void settle() {
        for (int chores = 0; chores < 4; ++chores) {
            match->run_seconds(0.28);
            server->league.archive().flush();
        }
    }

    void ask(TestClient& client, const ClientMessage& request) {
        client.session->send(request);
        settle();
    }

    // Everyone else stands still.
    void let_win(TestClient& owner, TestClient& winner) {
        owner.session->send(OwnersCall::Start);
        winner.play_like_a_bot(BotLevel::Hard);
        const auto reaches = [&](Phase phase) {
            return match->run_until([&] { return winner.session->confirmed().match.phase == phase; }, 120);
        };
        ASSERT_TRUE(reaches(Phase::Live) && reaches(Phase::Final));
        winner.steering = {};
        settle();
    }

    // Lines up the Foxes, who have nobody, against the Bears, who have the owner.
    void call_cup_match(TestClient& owner) {
        using Action = CupRequest::Action;
        for (const Kit& kit : {Kit{"Owls", KitColor::Gold}, cup_kits.home, cup_kits.away})
            owner.session->send(CupRequest{.action = Action::AddTeam, .kit = kit});
        owner.session->send(CupRequest{.action = Action::AddPlayer, .team = 2, .member = owner.id()});
        owner.session->send(CupRequest{.action = Action::StartKnockout});
        ask(owner, CupRequest{.action = Action::NextMatch});
    }

    static bool heard(const TestClient& client, const std::string& words) {
        return std::ranges::any_of(
            client.chat, [&](const ChatLine& line) { return line.text.find(words) != std::string::npos; });
    }

    const Kits cup_kits{{"Foxes", KitColor::Red}, {"Bears", KitColor::Navy}};
    ScratchFolder folder;
    ServerConfig config = [this] {
        ServerConfig rink = empty_rink();
        rink.data_dir = folder.path;
        rink.admin_password = "admin";
        rink.room_options.owner_starts = true;
        return rink;
    }();
    std::map<std::string, PersonKey> keys;
    std::vector<std::string> announced;
    std::optional<LeagueServer> server;
    std::optional<OnlineMatch> match;
};

}  // namespace bankshot
