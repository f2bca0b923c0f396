// The webhook, against a mock of Discord on loopback.
#include "server/league/webhook/webhook.hpp"

#include <atomic>

#include "common/net/websocket/web_listener.hpp"
#include "tests/server/league/league_server.hpp"

namespace bankshot {
namespace {

class Discord : public testing::Test {
protected:
    // Posts so many messages to a mock that gives these replies, and then the last of them for ever.
    void post(const std::vector<HttpResponse>& replies, int messages = 1) {
        const WebListener mock{
            {.bind = "127.0.0.1",
             .port = 0,
             .slots = 8,
             .slots_per_address = 8,
             .handler = [&](const HttpRequest& request) {
                 EXPECT_EQ(request.method + request.path + request.query + request.header("content-type"),
                           "POST/api/webhooks/1/tokenthread_id=7&wait=trueapplication/json");
                 EXPECT_THAT(request.header("user-agent"), testing::StartsWith("DiscordBot (https://"));
                 arrivals.push_back(Clock::now());
                 return replies[std::min(arrivals.size(), replies.size()) - 1];
             }}};
        Webhook webhook{
            parse_post_url(fmt::format("http://127.0.0.1:{}/api/webhooks/1/token?thread_id=7", mock.port()))
                .value(),
            kept.log, Seconds{0.001}};
        for (int message = 0; message < messages; ++message) webhook.post("{}", [this] { ++confirmed; });
        webhook.flush();
        EXPECT_THAT(kept.text(), Not(testing::ContainsRegex("token|127")));
    }

    [[nodiscard]] double gap_before(std::size_t arrival) const {
        return seconds_between(arrivals.at(arrival - 1), arrivals.at(arrival));
    }

    KeptLog kept;
    std::vector<Time> arrivals;
    int confirmed = 0;
};

TEST_F(Discord, A429IsWaitedOutAndSoIsAnEmptyBucket) {
    post({respond("application/json", R"({"retry_after": 0.2, "global": false})", 429),
          {429, {{"Retry-After", "0.1"}}},
          {204, {{"X-RateLimit-Remaining", "0"}, {"X-RateLimit-Reset-After", "0.15"}}},
          {204}},
         2);
    ASSERT_EQ(arrivals.size(), 4U);
    EXPECT_EQ(confirmed, 2);
    EXPECT_GE(gap_before(1), 0.2);
    EXPECT_GE(gap_before(2), 0.1);
    EXPECT_GE(gap_before(3), 0.15);
    EXPECT_EQ(kept.text(), "");
}

TEST_F(Discord, AFailingServerIsTriedFiveTimes) {
    post({{500}});
    EXPECT_EQ(arrivals.size(), 5U);
    EXPECT_EQ(confirmed, 0);
    EXPECT_THAT(kept.text(), HasSubstr("status 500"));
}

TEST_F(Discord, ARefusedMessageIsNotSentAgainAndADeletedWebhookIsLeftAlone) {
    post({{400}, {404}}, 4);
    EXPECT_EQ(arrivals.size(), 2U);
    EXPECT_EQ(confirmed, 0);
    EXPECT_THAT(kept.text(), HasSubstr("check webhook_url"));
}

TEST_F(Discord, ARedirectIsNotFollowed) {
    post({{307, {{"Location", "/elsewhere"}}}});
    EXPECT_EQ(arrivals.size(), 1U);
    EXPECT_THAT(kept.text(), HasSubstr("status 307"));
}

TEST_F(Discord, AMessageIsNotSentTwiceBecauseItsReplyIsTooLongToRead) {
    post({respond("text/plain", std::string(200'000, 'x'))});
    EXPECT_EQ(arrivals.size(), 1U);
    EXPECT_EQ(kept.text(), "");
}

TEST(HttpPost, GivesUpOnAServerThatDoesNotAnswerAndNamesNoAddress) {
    std::atomic<bool> arrived = false;
    std::atomic<bool> given_up = false;
    const WebListener mock{{.bind = "127.0.0.1",
                            .port = 0,
                            .slots = 8,
                            .slots_per_address = 8,
                            .handler = [&](const HttpRequest& /*request*/) {
                                arrived = true;
                                given_up.wait(false);
                                return HttpResponse{204};
                            }}};
    const PostUrl url{fmt::format("http://127.0.0.1:{}/token", mock.port())};
    const HttpAnswer reply = post_json(url, "{}", [&] { return arrived.load(); });
    given_up = true;
    given_up.notify_all();
    EXPECT_EQ(reply.status, 0U);
    EXPECT_EQ(reply.problem, "Timeout was reached");
}

TEST(DiscordMessage, HasNoMentionOrMarkupFromAPlayer) {
    const Kits kits{{"@everyone"}, {"**x** ||y||", KitColor::Blue}};
    const FinishedMatch match =
        made_up_match({{"<@123> <#4>", "[a](http://b.c)"}, {"`_~# > -"}}, {2, 1}, kits);
    const Json message = Json::parse(
        discord_message({.kits = kits, .score = {2, 1}}, match.box.sheet, "http://rink.example/-/match/1"));
    EXPECT_EQ(message["allowed_mentions"].dump(), R"({"parse":[]})");
    EXPECT_THAT(message["content"].get<std::string>(),
                AllOf(testing::StartsWith("**\\@\u200Beveryone 2–1 \\*\\*x\\*\\* \\|\\|y\\|\\|**\n"),
                      HasSubstr(R"(\[a\]\(http\:\/\/b\.c\))"), HasSubstr(R"(\`\_\~\# \> \-)"),
                      Not(HasSubstr("<@")), testing::EndsWith("\nhttp://rink.example/-/match/1")));
}

TEST(DiscordMessage, KeepsItsLinkWithinTwoThousandCharacters) {
    Scoresheet sheet;
    sheet.skaters.assign(max_skater_lines, {.name = std::string(24, '@'), .goals = 1});
    const auto content = Json::parse(discord_message({}, sheet, "http://rink.example/-/match/1"))["content"]
                             .get<std::string>();
    EXPECT_LE(content.size(), 2000U);
    EXPECT_THAT(content, testing::EndsWith("/-/match/1"));
}

TEST(WebhookUrl, GetsAParameterOnceAndBeforeItsFragment) {
    EXPECT_EQ(with_parameter({"https://chat.example/a#part"}, "wait", "true").text,
              "https://chat.example/a?wait=true#part");
    EXPECT_EQ(with_parameter({"https://chat.example/a?wait=1"}, "wait", "true").text,
              "https://chat.example/a?wait=1");
}

TEST(WebhookUrl, IsHttpOrHttpsWithAHost) {
    for (const char* good :
         {"https://chat.example/api/webhooks/1/a-b_c?thread_id=2#part", "http://[::1]:8080"})
        EXPECT_EQ(parse_post_url(good).value().text, good);
    for (const char* bad : {"", "chat.example/a", "file:///etc/a", "http://", "http://a:0", "http://a:70000",
                            "http://a:b@c/", "ftp://a/b", "http://a/b c", "http://a/b\r\nX: y"})
        EXPECT_FALSE(parse_post_url(bad)) << bad;
}

}  // namespace
}  // namespace bankshot
