// The desktop's own services, on loopback. The tests of the screens put a PretendNetwork in their place.
#include "client/app/desktop/desktop_services.hpp"

#include <filesystem>
#include <random>
#include <thread>

#include <gmock/gmock.h>

#include "client/sync/session.hpp"
#include "common/net/enet/udp.hpp"
#include "common/net/secure.hpp"
#include "server/host/server_config.hpp"

namespace bankshot {
namespace {

class DesktopServices : public testing::Test {
protected:
    void TearDown() override { std::filesystem::remove_all(folder); }

    // The limit is only there to end a test that has failed.
    static bool comes_true(const std::function<bool()>& done) {
        for (const Time limit = after_seconds(Clock::now(), 30); Clock::now() < limit;) {
            if (done()) return true;
            std::this_thread::sleep_for(Seconds{0.005});
        }
        return false;
    }

    [[nodiscard]] std::vector<std::filesystem::path> saved_rooms() const {
        std::vector<std::filesystem::path> files;
        std::error_code not_yet;
        for (const auto& file : std::filesystem::directory_iterator{folder / "rooms", not_yet}) {
            if (file.path().extension() == ".room") files.push_back(file);
        }
        return files;
    }

    std::filesystem::path folder =
        std::filesystem::temp_directory_path() / ("bankshot-" + std::to_string(std::random_device{}()));
    Services services = desktop_services({});
};

TEST_F(DesktopServices, AHostedServerIsFoundAndAskedAndKeepsItsPort) {
    const auto server = services.host({.port = 0, .name = "Garage rink"});
    const std::uint16_t port = server->address().port;
    const auto search =
        desktop_services({.searched = [port] { return std::vector{loopback(port)}; }}).search_lan();
    ASSERT_TRUE(comes_true([&] { return !search->servers().empty(); }));
    EXPECT_EQ(search->servers().at(0).status.name, "Garage rink");

    const auto request = services.ask_status(server->address());
    ASSERT_TRUE(comes_true([&] { return request->found_server().has_value(); })) << request->failure();
    EXPECT_EQ(request->found_server()->status.name, "Garage rink");

    EXPECT_THAT([&] { services.host({.port = port}); },
                testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("in use")));
}

TEST_F(DesktopServices, AHostedRoomIsSavedAndRestoredButNotOnceItsHostHasLeft) {
    auto server = services.host({.port = 0, .data_dir = folder});
    const Address address = server->address();
    Session ann{[&](const std::string& key) { return secure_client(services.connect(address), key); },
                {.seats = {{.name = "Ann"}}}};
    const auto plays_until = [&](const std::function<bool()>& done) {
        return comes_true([&] {
            ann.update(Clock::now(), [](OwnSeat /*seat*/, const World& /*world*/) { return Input{}; });
            return done();
        });
    };
    ASSERT_TRUE(plays_until([&] { return ann.state() == SessionState::Joined; }));
    ann.send(OwnersCall::Start);
    ASSERT_TRUE(
        plays_until([&] { return ann.confirmed().match.phase == Phase::Live && !saved_rooms().empty(); }));
    const std::filesystem::path saved = saved_rooms().at(0);
    std::filesystem::copy(saved, folder / "crashed");

    server.reset();
    EXPECT_TRUE(plays_until([&] { return ann.state() == SessionState::Ended; }));
    EXPECT_THAT(saved_rooms(), testing::IsEmpty());

    std::filesystem::copy(folder / "crashed", saved);
    server = services.host({.port = address.port, .data_dir = folder});
    const auto request = services.ask_status(address);
    ASSERT_TRUE(comes_true([&] { return request->found_server().has_value(); })) << request->failure();
    EXPECT_EQ(request->found_server()->status.rooms, 1U);
}

}  // namespace
}  // namespace bankshot
