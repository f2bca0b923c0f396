#pragma once

#include <functional>
#include <optional>
#include <string>

#include "client/ui/screen.hpp"
#include "common/net/person_key.hpp"

namespace bankshot {

struct JoinPlan;

// Which screen leads to which. No other code knows more than one screen.
class Router final : public Navigator {
public:
    explicit Router(Frame& frame) : frame_{frame} {}

    void open_main_menu();

    void start_quick_play(Role role) override;
    void host_match(const std::string& password) override;
    void join_match(const JoinRequest& request) override;
    void open_replay(const std::filesystem::path& file, double start_seconds) override;
    void match_joined(JoinedRoom& joined) override;
    void match_ended(const JoinedRoom& joined, bool arrived) override;
    void open_server_list(Role role) override;
    void open_host_options(const std::string& password) override;
    void open(MenuPage page) override;
    void open(RoomPage page, JoinedRoom& joined) override;

private:
    // True if it has opened the question instead, which then calls `go_on`.
    bool asks_for_name(std::function<void()> go_on);
    void open_match(JoinPlan plan);
    void remember_server(const Address& address);
    void remember_key(const Address& address);
    void ask_about_new_key(JoinRequest request, const std::string& key);
    void ask_about_other_tab(JoinRequest request);
    // In a page, which has no Join to go back to.
    void offer_ways_on(const char* title, const std::string& text, JoinRequest request,
                       DisconnectReason cause);

    Frame& frame_;
    std::optional<std::string> last_room_;                // which a page's list offers in place of its link's
    PersonKey key_for_this_run_ = PersonKey::generate();  // for when the stored one cannot be used
};

}  // namespace bankshot
