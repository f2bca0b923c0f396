#include "server/web/site.hpp"

#include <atomic>
#include <thread>

#include <gmock/gmock.h>

#include "common/net/websocket/web_listener.hpp"
#include "tests/browser_links/browser_dialers.hpp"
#include "tests/support/scratch_folder.hpp"

namespace bankshot {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

// A site on loopback, with a small client and a secret beside it.
struct ServedSite {
    explicit ServedSite(WebListenerConfig config = {}) {
        std::filesystem::create_directories(folder.path / "web/-/client");
        folder.write("secret.js", "secret");
        folder.write("web/index.html", "the page");
        folder.write("web/-/client/game-1.wasm", "plain");
        folder.write("web/-/client/game-1.wasm.gz", "packed");
        site.add_route("GET", "/-/who", [](const HttpRequest& request) {
            return respond("text/plain", request.client.subscriber());
        });
        config.bind = "127.0.0.1";
        config.handler = [this](const HttpRequest& request) { return site.answer(request); };
        server = loopback(listener.emplace(config).port());
    }

    [[nodiscard]] std::string get(const std::string& path, const std::string& headers = {}) const {
        return http_request(server, "GET " + path, headers);
    }

    ScratchFolder folder;
    Log log;
    Site site{folder.path / "web", log};
    std::optional<WebListener> listener;
    Endpoint server;
};

auto has_status(int status) {
    return StartsWith("HTTP/1.1 " + std::to_string(status));
}

TEST(Site, EveryRoomsNameGivesThePageAndNothingKeepsIt) {
    const ServedSite served;
    for (const char* path : {"/", "/friday?name=Ann", "/caf%C3%A9", "/friday."}) {
        EXPECT_THAT(served.get(path),
                    AllOf(has_status(200), EndsWith("the page"), HasSubstr("Cache-Control: no-cache"),
                          HasSubstr("Content-Security-Policy: default-src 'none'")))
            << path;
    }
    EXPECT_THAT(served.get("/friday/?watch"),
                AllOf(has_status(308), HasSubstr("Location: ../friday?watch\r\n")));
    EXPECT_THAT(http_request(served.server, "HEAD /"),
                AllOf(HasSubstr("Content-Length: 8"), EndsWith("\r\n\r\n")));
    EXPECT_THAT(http_request(served.server, "DELETE /"), has_status(405));
}

TEST(Site, FilesComeCompressedToThoseWhoTakeItAndAreKeptForGood) {
    const ServedSite served;
    const std::string path = "/-/client/game-1.wasm";
    EXPECT_THAT(served.get(path, "Accept-Encoding: br, gzip\r\n"),
                AllOf(EndsWith("packed"), HasSubstr("Content-Encoding: gzip"), HasSubstr("application/wasm"),
                      HasSubstr("immutable")));
    EXPECT_THAT(served.get(path, "Accept-Encoding: gzip;q=0\r\n"), EndsWith("plain"));
    EXPECT_THAT(served.get("/-/client/game-2.wasm"), AllOf(has_status(404), HasSubstr("no-cache")));
}

TEST(Site, NoPathLeadsOutOfTheClientsFolder) {
    const ServedSite served;
    for (const std::string& path : std::vector<std::string>{
             "/../secret.js", "/secret.js", "/-/client/../../../secret.js",
             "/-/client/..%2f..%2f..%2fsecret.js", "/-/client/..\\..\\..\\secret.js",
             "/-/client/" + (served.folder.path / "secret.js").string(), "/-/client/", "/-"})
        EXPECT_THAT(served.get(path), has_status(404)) << path;
}

TEST(Site, APageThatFailsOrAMissingClientIsSaidInASentence) {
    ServedSite served;
    served.site.add_route("GET", "/-/broken/",
                          [](const HttpRequest&) -> HttpResponse { throw std::runtime_error{"secret"}; });
    EXPECT_THAT(served.get("/-/broken/1"), AllOf(has_status(500), testing::Not(HasSubstr("secret"))));
    std::filesystem::remove(served.folder.path / "web/index.html");
    EXPECT_THAT(served.get("/"), AllOf(has_status(503), HasSubstr("no browser client")));
}

TEST(WebLimits, ARequestPastALimitIsRefusedWithItsCause) {
    const ServedSite served;
    EXPECT_THAT(served.get("/", "Cookie: " + std::string(100'000, 'a') + "\r\n"), has_status(431));
    EXPECT_THAT(http_request(served.server, "POST /", "Content-Length: 1025\r\n"), has_status(413));
    EXPECT_THAT(http_request(served.server, "\x16\x03\x01"), has_status(400));
    EXPECT_THAT(served.get("/-/play/1"), has_status(400));
}

TEST(WebLimits, ASlowRequestAndAStalledDownloadAreCutOff) {
    ServedSite served{{.patience_seconds = 0.5}};
    constexpr std::size_t size = 32'000'000;
    std::weak_ptr<const std::string> held;
    std::atomic<bool> asked = false;
    served.site.add_route("GET", "/-/large", [&](const HttpRequest&) {
        HttpResponse response = respond("text/plain", std::string(size, 'a'));
        held = response.body;
        asked = true;
        return response;
    });
    TcpClient slow{served.server};
    TcpClient stalled{served.server};
    slow.send("GET / HTTP/1.1\r\n");
    stalled.send("GET /-/large HTTP/1.1\r\n\r\n");
    EXPECT_TRUE(slow.wait_for_end());
    for (int tries = 0; tries < 6000 && !(asked && held.expired()); ++tries)
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    EXPECT_TRUE(stalled.wait_for_end());
    EXPECT_LT(stalled.input.size(), size);
}

TEST(WebLimits, OneAddressHasItsShareOfConnectionsAndRequests) {
    const ServedSite served{{.slots_per_address = 1, .patience_seconds = 60}};
    std::deque<TcpClient> held;
    for (std::size_t count = 0; count <= http_connections_per_slot; ++count) held.emplace_back(served.server);
    EXPECT_TRUE(held.back().wait_for_end());

    int answered = 0;
    do held.front().send("GET / HTTP/1.1\r\n\r\n");
    while (held.front().read_response().starts_with("HTTP/1.1 200") && ++answered < 1000);
    EXPECT_THAT(answered, AllOf(testing::Ge(20), testing::Lt(1000)));
}

TEST(WebLimits, IdleConnectionsMakeWayForANewcomer) {
    const ServedSite served{{.http_connections = 2, .patience_seconds = 600}};
    TcpClient first{served.server};
    const TcpClient second{served.server};
    EXPECT_THAT(served.get("/"), has_status(200));
    EXPECT_TRUE(first.wait_for_end());
}

TEST(WebLimits, OnlyATrustedProxyCanNameAnotherAddress) {
    const std::string forwarded = "X-Forwarded-For: 6.6.6.6, 203.0.113.7\r\nX-Forwarded-For: 10.1.2.3\r\n";
    EXPECT_THAT(ServedSite{}.get("/-/who", forwarded), EndsWith("127.0.0.1"));
    const ServedSite proxied{
        {.trusted_proxies = {*parse_ip_range("127.0.0.1"), *parse_ip_range("10.0.0.0/8")}}};
    EXPECT_THAT(proxied.get("/-/who", forwarded), EndsWith("203.0.113.7"));
    EXPECT_THAT(proxied.get("/-/who", "X-Forwarded-For: [2001:DB8:0:1:2::3]:99\r\n"),
                EndsWith("2001:db8:0:1::/64"));
    EXPECT_THAT(proxied.get("/-/who", "X-Forwarded-For: 6.6.6.6, unknown\r\n"), EndsWith("127.0.0.1"));
}

TEST(WebLimits, AnotherSitesPageGetsNoWebSocket) {
    const ServedSite served;
    EXPECT_NO_THROW(std::ignore = dial_websocket(served.server, "Origin: https://rink.example:8443\r\n"));
    EXPECT_THAT([&] { return dial_websocket(served.server, "Origin: https://other.example\r\n"); },
                testing::ThrowsMessage<std::runtime_error>(has_status(403)));
}

}  // namespace
}  // namespace bankshot
