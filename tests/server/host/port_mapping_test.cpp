// Against a pretend router on loopback, whose URL every test gives, so that none searches the network.
// tests/e2e/router_test.sh has a real one.
#include "server/runtime/port_mapping.hpp"

#include <atomic>
#include <mutex>
#include <thread>

#include <enet/enet.h>
#include <gmock/gmock.h>

#include "common/net/enet/udp.hpp"

namespace bankshot {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view description =
    "<root><device><serviceList><service>"
    "<serviceType>urn:schemas-upnp-org:service:WANIPConnection:1</serviceType><controlURL>/control</"
    "controlURL>"
    "</service></serviceList></device></root>";

std::string element(const std::string& text, const std::string& name) {
    const std::size_t start = text.find("<" + name + ">") + name.size() + 2;
    return text.substr(start, text.find('<', start) - start);
}

class PretendRouter {
public:
    // Is given the outside port and the lease, and returns UPnP's error code, or zero.
    using Policy = std::function<int(const std::string&, const std::string&)>;

    explicit PretendRouter(
        std::string outside_ip, Policy policy = [](auto&, auto&) { return 0; })
        : outside_ip_{std::move(outside_ip)}, policy_{std::move(policy)} {
        start_enet();
        socket_ = enet_socket_create(ENET_SOCKET_TYPE_STREAM);
        port_ = bind_socket(socket_, loopback()).port;
        enet_socket_listen(socket_, 8);
        thread_ = std::thread{[this] {
            while (!stopping_) serve_one();
        }};
    }

    ~PretendRouter() {
        stopping_ = true;
        thread_.join();
        enet_socket_destroy(socket_);
    }

    [[nodiscard]] PortRequest request(int lease_seconds = 1200) const {
        return {4000, lease_seconds, "http://127.0.0.1:" + std::to_string(port_) + "/description"};
    }

    // What it has granted and removed.
    [[nodiscard]] std::vector<std::string> changes() const {
        const std::scoped_lock lock{mutex_};
        return changes_;
    }

private:
    void serve_one() {
        enet_uint32 ready = ENET_SOCKET_WAIT_RECEIVE;
        if (enet_socket_wait(socket_, &ready, 10) != 0 || ready == 0) return;
        const ENetSocket caller = enet_socket_accept(socket_, nullptr);
        std::string request;
        std::array<char, 4096> space{};
        ENetBuffer buffer{};
        while (request.find(request.starts_with("GET") ? "\r\n\r\n" : "</s:Envelope>") == std::string::npos) {
            buffer.data = space.data();
            buffer.dataLength = space.size();
            const int size = enet_socket_receive(caller, nullptr, &buffer, 1);
            if (size <= 0) break;
            request.append(space.data(), static_cast<std::size_t>(size));
        }
        const std::string body = answer(request);
        std::string reply =
            "HTTP/1.1 200 OK\r\nContent-Length: " + std::to_string(body.size()) + "\r\n\r\n" + body;
        buffer.data = reply.data();
        buffer.dataLength = reply.size();
        enet_socket_send(caller, nullptr, &buffer, 1);
        enet_socket_destroy(caller);
    }

    std::string answer(const std::string& request) {
        if (request.starts_with("GET")) return std::string{description};
        if (request.find("GetExternalIPAddress") != std::string::npos)
            return "<r><NewExternalIPAddress>" + outside_ip_ + "</NewExternalIPAddress></r>";
        const std::string port = element(request, "NewExternalPort");
        std::string change = "close " + port;
        if (request.find("AddPortMapping") != std::string::npos) {
            const std::string lease = element(request, "NewLeaseDuration");
            if (const int error = policy_(port, lease))
                return "<r><errorCode>" + std::to_string(error) + "</errorCode></r>";
            change = element(request, "NewProtocol") + " " + port + " to " +
                     element(request, "NewInternalPort") + " for " + lease;
        }
        const std::scoped_lock lock{mutex_};
        changes_.push_back(change);
        return "<r></r>";
    }

    std::string outside_ip_;
    Policy policy_;
    ENetSocket socket_{};
    std::uint16_t port_ = 0;
    mutable std::mutex mutex_;
    std::vector<std::string> changes_;
    std::atomic<bool> stopping_ = false;
    std::thread thread_;
};

bool eventually(const std::function<bool()>& done) {
    for (const Time deadline = after_seconds(Clock::now(), 60); !done() && Clock::now() < deadline;)
        std::this_thread::sleep_for(std::chrono::milliseconds{2});
    return done();
}

// Asks, waits for the outcome, and leaves.
PortReport visit(const PretendRouter& router) {
    PortReport report;
    {
        const PortMapping mapping{router.request()};
        eventually([&] { return (report = mapping.report()).outcome != PortOutcome::Asking; });
    }
    if (report.outcome == PortOutcome::Opened) eventually([&] { return router.changes().size() == 2; });
    return report;
}

TEST(PortMapping, APortIsLeasedRenewedAndClosed) {
    const PretendRouter router{"203.0.113.7"};
    {
        const PortMapping mapping{router.request(1)};
        ASSERT_TRUE(eventually([&] { return router.changes().size() >= 3; }));
        EXPECT_EQ(mapping.report().outcome, PortOutcome::Opened);
        EXPECT_EQ(mapping.report().outside_ip, "203.0.113.7");
        EXPECT_THAT(router.changes(), testing::Each("UDP 4000 to 4000 for 1"));
    }
    EXPECT_TRUE(eventually([&] { return router.changes().back() == "close 4000"; }));
}

TEST(PortMapping, APortThatIsTakenGivesWayToTheNext) {
    const PretendRouter router{"203.0.113.7", [](auto& port, auto&) { return port < "4002" ? 718 : 0; }};
    EXPECT_EQ(visit(router).outside_port, 4002);
    EXPECT_THAT(router.changes(), ElementsAre("UDP 4002 to 4000 for 1200", "close 4002"));
}

TEST(PortMapping, BrowsersGetTheSameNumberInTcp) {
    // The second request is for TCP port 4000, which another computer has.
    const PretendRouter router{"203.0.113.7",
                               [asked = 0](auto&, auto&) mutable { return ++asked == 2 ? 718 : 0; }};
    PortRequest request = router.request();
    request.tcp = true;
    {
        const PortMapping mapping{request};
        ASSERT_TRUE(eventually([&] { return mapping.report().outcome == PortOutcome::Opened; }));
    }
    ASSERT_TRUE(eventually([&] { return router.changes().size() == 6; }));
    EXPECT_THAT(router.changes(),
                ElementsAre("UDP 4000 to 4000 for 1200", "close 4000", "UDP 4001 to 4000 for 1200",
                            "TCP 4001 to 4000 for 1200", "close 4001", "close 4001"));
}

TEST(PortMapping, ARouterWithoutLeasesStillOpensAndCloses) {
    const PretendRouter router{"203.0.113.7", [](auto&, auto& lease) { return lease == "0" ? 0 : 725; }};
    EXPECT_EQ(visit(router).outcome, PortOutcome::Opened);
    EXPECT_THAT(router.changes(), ElementsAre("UDP 4000 to 4000 for 0", "close 4000"));
}

TEST(PortMapping, ARefusalSaysWhatToForwardAndClosesNothing) {
    const PretendRouter router{"203.0.113.7", [](auto&, auto&) { return 606; }};
    const PortReport report = visit(router);
    EXPECT_EQ(report.outcome, PortOutcome::Refused);
    EXPECT_THAT(report.sentence, HasSubstr("forward UDP port 4000 to 127.0.0.1"));
    EXPECT_THAT(router.changes(), testing::IsEmpty());
}

TEST(PortMapping, ARouterWithoutAPublicAddressIsNotAskedForAPort) {
    for (const char* ip :
         {"100.64.0.1", "100.127.9.9", "10.1.1.1", "172.31.0.2", "192.168.1.2", "0.0.0.0", "", "%s\n"}) {
        const PretendRouter router{ip};
        EXPECT_EQ(visit(router).outcome, PortOutcome::CarrierNat) << ip;
        EXPECT_THAT(router.changes(), testing::IsEmpty());
    }
}

TEST(PortMapping, ARouterThatHangsDoesNotHoldItsOwnerAndIsStillTidiedUp) {
    std::atomic<bool> asked = false;
    std::atomic<bool> released = false;
    const PretendRouter router{"203.0.113.7", [&](auto&, auto&) {
                                   asked = true;
                                   eventually([&] { return released.load(); });
                                   return 0;
                               }};
    {
        const PortMapping mapping{router.request()};
        ASSERT_TRUE(eventually([&] { return asked.load(); }));
    }
    EXPECT_THAT(router.changes(), testing::IsEmpty());
    released = true;
    ASSERT_TRUE(eventually([&] { return router.changes().size() == 2; }));
    EXPECT_EQ(router.changes().back(), "close 4000");
}

}  // namespace
}  // namespace bankshot
