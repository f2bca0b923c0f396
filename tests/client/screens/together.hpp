#pragma once

#include <filesystem>
#include <list>
#include <random>

#include <gtest/gtest.h>

#include "client/screens/main_menu/main_menu.hpp"
#include "client/screens/match/match_screen.hpp"
#include "common/net/secure.hpp"
#include "tests/client/screens/headless_game.hpp"
#include "tests/client/screens/pretend_network.hpp"

// The game's pages against real servers on a pretend network, with other people as bare sessions.
namespace bankshot {

struct OtherClient {
    Session session;
    std::vector<ChatLine> chat;
    bool frozen = false;

    [[nodiscard]] bool heard(std::string_view text) const {
        return std::ranges::count(chat, text, &ChatLine::text) > 0;
    }
};

struct LinkCuts {
    bool up = false;
    bool down = false;
    bool restarting = false;  // as if the server had said so, and gone
};

// Loses the inputs or the snapshots when told to.
class CuttableLink : public Transport {
public:
    CuttableLink(std::unique_ptr<Transport> inner, const LinkCuts& cuts)
        : inner_{std::move(inner)}, cuts_{cuts} {}

    std::optional<TransportEvent> poll(Time now) override {
        if (cuts_.restarting) {
            const auto server = std::exchange(server_, std::nullopt);
            if (!server) return std::nullopt;
            return Closed{.peer = *server, .cause = DisconnectReason::Restarting};
        }
        auto event = inner_->poll(now);
        if (event && std::holds_alternative<Opened>(*event)) server_ = std::get<Opened>(*event).peer;
        const auto* received = event ? std::get_if<Received>(&*event) : nullptr;
        return cuts_.down && received != nullptr && received->channel == Channel::Snapshots ? poll(now)
                                                                                            : event;
    }
    void send(PeerId peer, Channel channel, ByteView bytes) override {
        if (!cuts_.up || channel == Channel::Control) inner_->send(peer, channel, bytes);
    }
    void flush() override { inner_->flush(); }
    void close(PeerId peer, DisconnectReason cause) override { inner_->close(peer, cause); }
    [[nodiscard]] LinkStats stats(PeerId peer) const override { return inner_->stats(peer); }
    [[nodiscard]] std::uint64_t dropped() const override { return inner_->dropped(); }

private:
    std::unique_ptr<Transport> inner_;
    const LinkCuts& cuts_;
    std::optional<PeerId> server_;
};

class Together : public testing::Test {
protected:
    Together() { start_game(); }
    void TearDown() override {
        game_.reset();
        server.reset();
        std::filesystem::remove_all(folder);
    }

    void start_game(Settings settings = {}) {
        settings.names[0] = "Ann";
        game_.reset();
        Services services = network.services(desktop_services({.interfaces = [this] { return interfaces; }}));
        services.connect = [this, connect = services.connect](const Address& to) {
            return std::make_unique<CuttableLink>(connect(to), cuts);
        };
        game_ = std::make_unique<HeadlessGame>(settings, Storage{.data_folder = folder}, services);
        game().each_frame = [this](double seconds) {
            network.run_seconds(seconds);
            for (OtherClient& other : others) {
                if (other.frozen) continue;
                other.session.update(network.now(),
                                     [](OwnSeat /*seat*/, const World& /*world*/) { return Input{}; });
                for (ChatLine& line : other.session.take_chat()) other.chat.push_back(std::move(line));
            }
        };
        game().open<MainMenu>();
    }

    HeadlessGame& game() { return *game_; }
    [[nodiscard]] const RoomState& room() const { return joined->session().room(); }

    void serve(const ServerConfig& config = {.port = 0}) {
        server.reset();
        server = network.host(config);
        address = server->address();
    }

    // For a Session.
    [[nodiscard]] auto dialer(const Address& to) {
        return [this, to](const std::string& key) { return secure_client(network.dial(to), key); };
    }

    testing::AssertionResult until(const std::function<bool()>& done) {
        if (game().play_until(done)) return testing::AssertionSuccess();
        return testing::AssertionFailure() << "the screen reads:\n" << game().all_text();
    }

    testing::AssertionResult sees(std::string_view text) {
        return until([&] { return game().shows(text); });
    }

    // The same for what the HUD writes, too.
    testing::AssertionResult writes(std::string_view text) {
        return until([&] {
            return std::ranges::any_of(game().window.paper.writings,
                                       [&](const PaperCanvas::Writing& writing) {
                                           return writing.text.find(text) != std::string::npos;
                                       });
        });
    }

    OtherClient& add_other(const std::string& name, Role role = Role::Player) {
        Join join{.room = address.room, .name = name};
        if (role == Role::Player) join.seats.push_back({.name = name});
        others.push_back({Session{dialer(address), join, address.server_key}});
        OtherClient& other = others.back();
        if (!until([&] { return other.session.state() == SessionState::Joined; }))
            throw std::runtime_error{name + " did not get in: " + other.session.end_reason()};
        return other;
    }

    void fill_in_address(const std::string& text) {
        game().click("Join");
        game().clipboard = text;
        game().click("Paste");
    }

    void dial(const std::string& text) {
        fill_in_address(text);
        game().click("Join");
    }

    void arrive() {
        const auto arrived = [&] {
            const auto* screen = game().beneath<MatchScreen>();
            joined = screen != nullptr ? &screen->joined() : nullptr;
            return joined != nullptr && joined->session().state() == SessionState::Joined;
        };
        if (!until(arrived)) throw std::runtime_error{"no match began:\n" + game().all_text()};
        game().settle();
    }

    void join() {
        dial(to_invite(address));
        arrive();
    }

    void say(std::u32string_view text, Key opener = Key::T) {
        game().settle({KeyChanged{opener, true}, TextTyped{U't'}, KeyChanged{opener, false}});
        game().type(text);
        game().tap({Key::Enter});
    }

    void expect_tidy(const std::string& page) {
        const Vec2 own_size = game().window_size;
        const std::vector desktops{Vec2{800, 600}, Vec2{1024, 600}, Vec2{1280, 1024}, own_size};
        for (const Vec2 size : game().by_finger ? std::vector{own_size} : desktops) {
            game().window_size = size;
            game().settle();
            const auto& texts = game().texts;
            const Box screen = game().app.ui().screen();
            for (auto one = texts.begin(); one != texts.end(); ++one) {
                const Box& box = one->box;
                // A phone's pages scroll.
                EXPECT_TRUE(box.x >= 0 && box.right() <= screen.right() &&
                            (game().by_finger || (box.y >= 0 && box.bottom() <= screen.bottom())))
                    << page << ": " << one->text;
                EXPECT_TRUE(!one->text.ends_with("…") || one->text.find("WW") != std::string::npos ||
                            one->text.starts_with("Looking"))
                    << page << " cuts short " << one->text;
                for (auto other = texts.begin(); other != one; ++other) {
                    const bool apart = box.x >= other->box.right() - 1 || other->box.x >= box.right() - 1 ||
                                       box.y >= other->box.bottom() - 1 || other->box.y >= box.bottom() - 1;
                    EXPECT_TRUE(apart) << page << ": " << one->text << " lies on " << other->text;
                }
            }
        }
    }

    std::filesystem::path folder =
        std::filesystem::temp_directory_path() / ("bankshot-" + std::to_string(std::random_device{}()));
    std::vector<Interface> interfaces;
    LinkCuts cuts;
    PretendNetwork network;
    std::unique_ptr<HostedServer> server;
    Address address;
    std::list<OtherClient> others;
    const JoinedRoom* joined = nullptr;

private:
    std::unique_ptr<HeadlessGame> game_;
};

}  // namespace bankshot
