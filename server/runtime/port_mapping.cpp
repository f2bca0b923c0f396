#include "server/runtime/port_mapping.hpp"

#include <algorithm>
#include <array>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#include <fmt/format.h>
#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <miniupnpc/upnperrors.h>

#include "common/net/enet/udp.hpp"
#include "common/net/ip_address.hpp"

namespace bankshot {
namespace {

constexpr int search_ms = 2000;
constexpr unsigned char search_hops = 2;
constexpr int outside_ports_tried = 8;
constexpr double retry_seconds = 60;
constexpr Seconds max_goodbye{1};

// Error codes of UPnP's WANIPConnection service.
constexpr int port_taken = 718;
constexpr int only_permanent_leases = 725;

constexpr std::string_view other_ways = "Let a friend host, use a VPN or a tunnel, or rent a server.";

// A conversation with the router. Every call blocks.
class Router {
public:
    explicit Router(const PortRequest& request)
        : request_{request}, found_{request.router_url.empty() ? search() : fetch()} {}
    Router(const Router&) = delete;
    Router& operator=(const Router&) = delete;
    ~Router() { FreeUPNPUrls(&urls_); }

    // Opens the port, or renews its lease.
    PortReport open() {
        if (!found_) {
            return {
                PortOutcome::NoRouter,
                fmt::format("No router answered. Switch on UPnP in your router's settings, or forward UDP "
                            "port {}{} to this computer there.",
                            request_.port, request_.tcp ? " and the same TCP port" : "")};
        }
        // Some routers give an error or no address at all where theirs is a private one.
        std::array<char, 64> text{};
        const int asked = UPNP_GetExternalIPAddress(urls_.controlURL, service(), text.data());
        if (asked == UPNPCOMMAND_HTTP_ERROR) return refusal(asked);
        const auto outside = parse_endpoint(text.data(), 0);
        if (!outside || outside->ip == 0) {
            return {PortOutcome::CarrierNat,
                    fmt::format("Your router has no public address: it is offline, or behind carrier NAT or "
                                "another router, so friends cannot reach it. {}",
                                other_ways)};
        }
        if (!parse_ip(outside->ip_text())->is_public()) {
            return {PortOutcome::CarrierNat,
                    fmt::format("Your router's own address, {}, is not public: it is behind carrier NAT or "
                                "another router, so friends cannot reach it. {}",
                                outside->ip_text(), other_ways)};
        }
        if (const int error = forward_any(); error != UPNPCOMMAND_SUCCESS) return refusal(error);
        return {PortOutcome::Opened,
                fmt::format("The router opened UDP port {} on {}{}. Send friends the internet invite.",
                            *open_port_, outside->ip_text(),
                            !request_.tcp ? ""
                            : tcp_open_   ? ", and the same TCP port for browsers"
                                          : ", but refused the TCP port that browsers need"),
                outside->ip_text(), *open_port_};
    }

    [[nodiscard]] bool holds_port() const { return open_port_.has_value(); }

    void close() {
        if (!open_port_) return;
        release(*open_port_, "UDP");
        if (std::exchange(tcp_open_, false)) release(*open_port_, "TCP");
        open_port_.reset();
    }

private:
    bool search() {
        int error = 0;
        const std::unique_ptr<UPNPDev, decltype(&freeUPNPDevlist)> devices{
            upnpDiscover(search_ms, nullptr, "", UPNP_LOCAL_PORT_ANY, 0, search_hops, &error),
            &freeUPNPDevlist};
        // The last result means a device that is no router. Those before it differ in what open() finds out.
#if MINIUPNPC_API_VERSION >= 18
        std::array<char, 64> outside{};
        const int kind = UPNP_GetValidIGD(devices.get(), &urls_, &description_, own_ip_.data(), ip_bytes,
                                          outside.data(), ip_bytes);
        return kind >= 1 && kind <= 3;
#else
        const int kind = UPNP_GetValidIGD(devices.get(), &urls_, &description_, own_ip_.data(), ip_bytes);
        return kind >= 1 && kind <= 2;
#endif
    }

    bool fetch() {
        return UPNP_GetIGDFromUrl(request_.router_url.c_str(), &urls_, &description_, own_ip_.data(),
                                  ip_bytes) == 1;
    }

    // Another computer behind the router may have our port. Invites are out for the one that we hold.
    int forward_any() {
        int error = port_taken;
        if (open_port_) error = forward(*open_port_);
        if (error == port_taken) open_port_.reset();
        const int last = std::min(request_.port + outside_ports_tried - 1, 65535);
        for (int port = request_.port; error == port_taken && port <= last; ++port) {
            error = forward(port);
            if (error == UPNPCOMMAND_SUCCESS) open_port_ = static_cast<std::uint16_t>(port);
        }
        return error;
    }

    // One link holds one number, so a new port is taken only if both protocols have it free.
    int forward(int outside_port) {
        if (const int error = forward(outside_port, "UDP"); error != UPNPCOMMAND_SUCCESS || !request_.tcp)
            return error;
        const int error = forward(outside_port, "TCP");
        tcp_open_ = error == UPNPCOMMAND_SUCCESS;
        if (error != port_taken || open_port_) return UPNPCOMMAND_SUCCESS;
        release(outside_port, "UDP");
        return port_taken;
    }

    void release(int outside_port, const char* protocol) const {
        UPNP_DeletePortMapping(urls_.controlURL, service(), std::to_string(outside_port).c_str(), protocol,
                               nullptr);
    }

    [[nodiscard]] int forward(int outside_port, const char* protocol) const {
        const auto lease = [&](int seconds) {
            return UPNP_AddPortMapping(urls_.controlURL, service(), std::to_string(outside_port).c_str(),
                                       std::to_string(request_.port).c_str(), own_ip_.data(), "Bankshot",
                                       protocol, nullptr, std::to_string(seconds).c_str());
        };
        const int error = lease(request_.lease_seconds);
        return error == only_permanent_leases ? lease(0) : error;
    }

    [[nodiscard]] PortReport refusal(int error) const {
        const char* name = strupnperror(error);
        return {
            PortOutcome::Refused,
            fmt::format("The router refused to open the port (error {}, {}). In its settings, allow UPnP for "
                        "this computer, or forward UDP port {} to {}{}.",
                        error, name != nullptr ? name : "unknown", request_.port, own_ip_.data(),
                        request_.tcp ? ", and the same TCP port" : "")};
    }

    [[nodiscard]] const char* service() const {
        return description_.first.servicetype;
    }

    static constexpr int ip_bytes = 64;

    PortRequest request_;
    UPNPUrls urls_{};
    IGDdatas description_{};
    std::array<char, ip_bytes> own_ip_{};
    bool found_;
    std::optional<std::uint16_t> open_port_;
    bool tcp_open_ = false;
};

}  // namespace

// Shared with the thread, which outlives its owner if the router is slow.
struct PortMapping::RouterTask {
    void run(const PortRequest& request) {
        std::unique_ptr<Router> router;
        std::unique_lock lock{mutex};
        while (!stopping) {
            lock.unlock();
            // A router that has restarted may listen elsewhere, so a failure is followed by a new search.
            auto fresh = report.outcome == PortOutcome::Opened ? nullptr : std::make_unique<Router>(request);
            lock.lock();
            if (stopping) break;
            must_close = true;
            lock.unlock();
            const PortReport outcome = (fresh ? fresh : router)->open();
            if (fresh && fresh->holds_port()) router = std::move(fresh);
            lock.lock();
            if (std::exchange(report, outcome) != outcome && !stopping && request.on_change)
                request.on_change(report);
            must_close = router != nullptr;
            const double pause = request.lease_seconds / 3.0;
            changed.notify_all();
            changed.wait_for(
                lock, Seconds{report.outcome == PortOutcome::Opened ? pause : std::min(pause, retry_seconds)},
                [this] { return stopping; });
        }
        lock.unlock();
        if (router) router->close();
        lock.lock();
        must_close = false;
        changed.notify_all();
    }

    std::mutex mutex;
    std::condition_variable changed;
    PortReport report{PortOutcome::Asking, "Asking the router to open a port..."};
    bool stopping = false;
    bool must_close = false;  // a port is open, or is being asked for
};

PortMapping::PortMapping(const PortRequest& request) : task_{std::make_shared<RouterTask>()} {
    std::thread{[task = task_, request] { task->run(request); }}.detach();
}

PortMapping::~PortMapping() {
    std::unique_lock lock{task_->mutex};
    task_->stopping = true;
    task_->changed.notify_all();
    task_->changed.wait_for(lock, max_goodbye, [this] { return !task_->must_close; });
}

PortReport PortMapping::report() const {
    const std::scoped_lock lock{task_->mutex};
    return task_->report;
}

}  // namespace bankshot
