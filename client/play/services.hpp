#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/controls/bindings.hpp"
#include "common/net/found_server.hpp"
#include "common/net/transport.hpp"
#include "server/runtime/embedded_server.hpp"

namespace bankshot {

struct LocalAddress {
    std::string ip;
    bool on_lan = false;  // else on a VPN
};

// Films the canvas and the sound for as long as it lives, and then hands the user the file.
class VideoRecording {
public:
    virtual ~VideoRecording() = default;

    // Shows, outside the picture, which share is done. Returns false once the user has stopped it there.
    [[nodiscard]] virtual bool goes_on(double share) = 0;
};

// What only some platforms can do. The entry point fills in those that it has, and the screens do not offer
// the rest. A service that cannot start throws std::runtime_error with a sentence for the user.
struct Services {
    // A plain connection, which the game then encrypts. It is asked for again to reconnect.
    std::function<std::unique_ptr<Transport>(const Address&)> connect;
    std::function<std::unique_ptr<HostedServer>(const ServerConfig&)> host;
    std::function<std::unique_ptr<ServerSearch>()> search_lan;
    std::function<std::unique_ptr<StatusRequest>(const Address&)> ask_status;
    std::function<std::vector<LocalAddress>()> local_addresses;
    std::function<std::unique_ptr<VideoRecording>(const std::string& name)> record_video;
    // Hands the user a copy of a file, where the game's folders cannot be browsed.
    std::function<void(const std::filesystem::path&)> export_file;
    std::function<void(const std::string& link)> share;
    // A page can reach only the server that it came from. The room is that of its link.
    std::optional<Address> only_server;
    // The password that last let this tab into the room. It may be empty.
    std::function<std::string(const std::string& room)> known_password;
    // Where the page's own address is private: the server's link for friends, which may be empty.
    std::function<std::string()> public_link;
    DefaultKeys default_keys = DefaultKeys::Desktop;
    bool can_quit = false;
    bool can_skip_vertical_sync = false;
};

}  // namespace bankshot
