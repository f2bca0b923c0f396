#include <gmock/gmock.h>

#include "common/net/nat/answers.hpp"
#include "server/runtime/visitors.hpp"

namespace bankshot {
namespace {

using Headers = std::map<std::string, std::string>;

IpAddress ip_from(const std::string& text) {
    return parse_ip(text).value();
}

Endpoint endpoint_from(const std::string& text) {
    return parse_endpoint(text).value();
}

TEST(AddressProbe, ReadsTheAnswerInRfc5769) {
    const StunTransaction transaction{0xb7, 0xe7, 0xa7, 0x01, 0xbc, 0x34, 0xd6, 0x86, 0xfa, 0x87, 0xdf, 0xae};
    Bytes answer{0x01, 0x01, 0x00, 0x14, 0x21, 0x12, 0xa4, 0x42};
    for (const std::uint8_t byte : transaction) answer.push_back(byte);
    for (const std::uint8_t byte :
         Bytes{0x80, 0x22, 0, 1, 't', 0, 0, 0, 0, 0x20, 0, 8, 0, 1, 0xa1, 0x47, 0xe1, 0x12, 0xa6, 0x43})
        answer.push_back(byte);
    EXPECT_EQ(decode_mapped_address(answer, transaction), endpoint_from("192.0.2.1:32853"));
    EXPECT_EQ(decode_mapped_address(answer, {}), std::nullopt);
}

TEST(AddressProbe, KeepsTheRoutersPortAliveAndFollowsANewAddress) {
    AddressProbe probe;
    Time now;
    const auto answer_next = [&](const std::string& mapped) {
        const Time last = now;
        std::optional<Bytes> request;
        while (!(request = probe.poll(now))) now = after_seconds(now, 0.1);
        EXPECT_LT(seconds_between(last, now), 20);
        BindingRequest asked;
        std::copy(request->begin() + 8, request->end(), asked.transaction.begin());
        if (!mapped.empty()) {
            EXPECT_TRUE(probe.receive(encode_binding_response(asked, endpoint_from(mapped), "any"), now));
        }
    };
    for (int lost = 0; lost < 20; ++lost) answer_next("");
    EXPECT_TRUE(probe.unanswered());
    for (const char* mapped : {"11.0.0.1:27183", "11.0.0.7:4000"}) {
        answer_next(mapped);
        EXPECT_EQ(probe.mapped(), endpoint_from(mapped));
        EXPECT_FALSE(probe.unanswered());
    }
}

TEST(TunnelName, IsTheQuickOneOrThatOfTheRouteToThisServer) {
    EXPECT_EQ(read_tunnel_host(R"({"hostname":"a-b.trycloudflare.com"})", 27183), "a-b.trycloudflare.com");
    EXPECT_EQ(
        read_tunnel_host(R"({"config":{"ingress":[{"hostname":"blog.example","service":"http://blog:80"},
        {"hostname":"*.example","service":"http://server:27183"},
        {"hostname":"rink.example","service":"http://server:27183"},{"service":"http_status:404"}]}})",
                         27183),
        "rink.example");
    for (const char* json :
         {"", "[1]", R"({"hostname":""})", R"({"hostname":"a\"b"})", R"({"config":{"ingress":7}})"})
        EXPECT_EQ(read_tunnel_host(json, 27183), "") << json;
}

struct HomeServer : testing::Test {
    static HttpRequest visit(const std::string& peer, Headers headers = {},
                             const std::string& reached = "192.168.1.10") {
        return {.headers = std::move(headers),
                .client = ip_from(peer),
                .peer = ip_from(peer),
                .reached = ip_from(reached)};
    }

    std::string logged;
    Log log{[this](LogLevel /*level*/, const std::string& line) { logged += line + "\n"; }};
    Visitors visitors{{.public_host = "Rink.Example"},
                      [] {
                          return std::vector<std::string>{"192.168.1.10", "100.64.0.7", "11.0.0.5"};
                      },
                      log};
    PublicFacts facts{.mapped = endpoint_from("11.0.0.1:27183")};
};

TEST_F(HomeServer, NoKindOfUnknownProxyGetsItsVisitorsAPrivateAddress) {
    facts.named = endpoint_from("100.64.0.7:1");
    for (const HttpRequest& request :
         {visit("192.168.1.2", {{"host", "rink"}, {"x-forwarded-for", "11.0.0.2"}}),
          visit("192.168.1.3", {{"host", "rink"}, {"forwarded", "for=11.0.0.2"}}),
          visit("192.168.1.4", {{"host", "relay.example:4000"}}),
          visit("172.18.0.1", {{"host", "11.0.0.9:8080"}}),
          visit("127.0.0.1", {{"host", "127.0.0.1:27183"}, {"origin", "https://rink.example"}},
                "127.0.0.1")}) {
        const std::string proxy = request.peer.subscriber();
        EXPECT_THAT(visitors.candidates(request, facts), testing::ElementsAre("11.0.0.5")) << proxy;
        EXPECT_TRUE(visitors.admit(request, facts));
        EXPECT_TRUE(visitors.is_proxy(proxy));
        EXPECT_THAT(logged, testing::HasSubstr("--trusted-proxy " + proxy));
        // Nor does it help to pose as a neighbour afterwards.
        EXPECT_THAT(visitors.candidates(visit(proxy, {{"host", "rink.local"}}), facts),
                    testing::ElementsAre("11.0.0.5"));
    }
}

TEST_F(HomeServer, ANeighbourIsToldOnlyTheAddressThatTheyReached) {
    const HttpRequest neighbour = visit("192.168.1.2", {{"host", "rink.local:27183"}});
    EXPECT_TRUE(visitors.admit(neighbour, facts));
    EXPECT_THAT(visitors.candidates(neighbour, facts), testing::ElementsAre("192.168.1.10", "11.0.0.5"));
    // A stranger cannot pass for a proxy, whose address a ban would spare.
    EXPECT_TRUE(visitors.admit(visit("11.0.0.2", {{"x-forwarded-for", "11.0.0.3"}}), facts));
    EXPECT_FALSE(visitors.is_proxy("11.0.0.2"));
    EXPECT_EQ(logged, "");
}

TEST_F(HomeServer, TheTunnelsPageIsItsOwnAndRefusalsCannotFloodTheLog) {
    const HttpRequest request =
        visit("11.0.0.2", {{"host", "server:27183"}, {"origin", "https://a.tunnel.example"}});
    for (int count = 0; count < 100; ++count) EXPECT_FALSE(visitors.admit(request, facts));
    EXPECT_THAT(logged,
                testing::HasSubstr("'https://a.tunnel.example', but it asked for the host 'server:27183'"));
    EXPECT_LT(std::ranges::count(logged, '\n'), 20);
    facts.tunnel = Tunnel{.host = "a.tunnel.example"};
    EXPECT_TRUE(visitors.admit(request, facts));
}

TEST_F(HomeServer, AVisitorCanNameNothingInsideItsFirewall) {
    const HttpRequest request = visit("11.0.0.2");
    for (const char* target :
         {"127.0.0.1:4000", "0.0.0.0:4000", "10.0.0.1:4000", "172.31.0.1:4000", "192.168.1.1:4000",
          "100.64.0.1:4000", "169.254.0.1:4000", "198.18.0.1:4000", "239.255.255.250:1900",
          "255.255.255.255:4000", "11.0.0.5:4000", "11.0.0.1:4000", "11.0.0.2:53"})
        EXPECT_FALSE(visitors.may_name(request, endpoint_from(target), facts)) << target;
    EXPECT_TRUE(visitors.may_name(request, endpoint_from("11.0.0.2:4000"), facts));
    EXPECT_TRUE(visitors.may_name(visit("11.0.0.1"), endpoint_from("11.0.0.1:4000"), facts));
}

TEST_F(HomeServer, FewDatagramsGoToAnAddressThatIsNotTheVisitorsOwn) {
    Time now;
    const auto granted = [&](const std::function<std::string(int)>& visitor,
                             const std::function<std::string(int)>& target) {
        int count = 0;
        for (int index = 0; index < 250; ++index)
            count += visitors.take_punch(visit(visitor(index)), endpoint_from(target(index) + ":4000"), now)
                         ? 1
                         : 0;
        now = after_seconds(now, 60);
        return count;
    };
    const auto one = [](int /*index*/) { return "11.0.0.2"; };
    const auto many = [](int index) { return "11.0.1." + std::to_string(index); };
    EXPECT_EQ(granted(one, many), 8);
    EXPECT_EQ(granted(many, one), 8);
    EXPECT_EQ(granted(one, one), connect_rate(ServerConfig{}.slots_per_address()).burst);
}

}  // namespace
}  // namespace bankshot
