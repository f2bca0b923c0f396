#include "tests/client/screens/together.hpp"

namespace bankshot {
namespace {

TEST_F(Together, APasswordThatARestartChangedIsAskedForAndLeadsBackToTheSameRoom) {
    namespace fs = std::filesystem;
    ServerConfig config{.port = 31001, .data_dir = folder / "server", .record = false};
    serve(config);
    game().app.navigator().join_match({.address = address, .open = OpenRoom{}});
    arrive();
    const Welcome before = joined->session().welcome();
    ASSERT_TRUE(until([&] { return fs::exists(config.data_dir / "rooms"); }));

    // A pretend server discards its rooms when it ends.
    fs::copy(config.data_dir / "rooms", folder / "kept");
    cuts.restarting = true;
    ASSERT_TRUE(sees("The server is restarting"));
    server.reset();
    fs::copy(folder / "kept", config.data_dir / "rooms");
    config.password = "sesame";
    serve(config);
    cuts.restarting = false;

    ASSERT_TRUE(sees("Password needed"));
    EXPECT_TRUE(game().shows("The server has restarted, and asks for its password"));
    game().type(U"sesame");
    game().tap({Key::Enter});
    arrive();
    EXPECT_EQ(joined->session().welcome().room, before.room);
    EXPECT_EQ(joined->session().welcome().token, before.token);
}

}  // namespace
}  // namespace bankshot
