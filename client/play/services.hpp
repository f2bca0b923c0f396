#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/net/found_server.hpp"
#include "common/net/transport.hpp"
#include "server/runtime/port_mapping.hpp"

namespace bankshot {

struct ServerConfig;

// A server that others can join, running beside the game. Destroying it tells them, and stops it.
class HostedServer {
public:
    virtual ~HostedServer() = default;

    // Its port and key, on loopback.
    [[nodiscard]] virtual Address address() const = 0;

    // Why its link does not open in a browser, as a sentence. Empty if it does.
    [[nodiscard]] virtual std::string web_problem() const = 0;

    // Asks the home router to let friends on the internet in, or to stop.
    virtual void forward_port(bool wanted) = 0;
    // None unless that has been asked for.
    [[nodiscard]] virtual std::optional<PortReport> port_report() const = 0;
};

// Looks for servers for as long as it lives.
class ServerSearch {
public:
    virtual ~ServerSearch() = default;

    [[nodiscard]] virtual std::vector<FoundServer> servers() const = 0;
};

// One question to one server. Both answers are empty until it has finished, and then one is.
class StatusRequest {
public:
    virtual ~StatusRequest() = default;

    [[nodiscard]] virtual std::optional<FoundServer> found_server() const = 0;
    [[nodiscard]] virtual std::string failure() const = 0;
};

struct LocalAddress {
    std::string ip;
    bool on_lan = false;  // else on a VPN
};

struct QrCode {
    std::size_t side = 0;    // zero: the text cannot be encoded
    std::vector<bool> dark;  // row by row, with no border
};

// Films the canvas and the sound for as long as it lives.
class VideoRecording {
public:
    virtual ~VideoRecording() = default;

    // Stops, and hands the user the file. Without this, the film is thrown away.
    virtual void save() = 0;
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
    std::function<QrCode(const std::string& text)> encode_qr;
    std::function<std::unique_ptr<VideoRecording>()> record_video;
    // Hands the user a copy of a file, where the game's folders cannot be browsed.
    std::function<void(const std::filesystem::path&)> export_file;
    // A page can reach only the server that it came from. The room is that of its link.
    std::optional<Address> only_server;
    std::string proxy_origin;  // of the page, as ParsedLink gives it
    bool can_quit = false;
    bool can_skip_vertical_sync = false;
};

}  // namespace bankshot
