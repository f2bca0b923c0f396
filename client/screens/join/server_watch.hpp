#pragma once

#include <optional>
#include <string>
#include <utility>

#include "client/play/services.hpp"

namespace bankshot {

// Asks one server how it is, again and again, for as long as it is updated.
class ServerWatch {
public:
    explicit ServerWatch(Address address) : address_{std::move(address)} {}

    void update(const Services& services, Time now) {
        constexpr double pause_seconds = 3;
        if (!query_) {
            if (now >= next_ && services.ask_status) query_ = services.ask_status(address_);
            return;
        }
        std::string failure = query_->failure();
        auto found_server = query_->found_server();
        if (!found_server && failure.empty()) return;
        found_server_ = std::move(found_server);
        failure_ = std::move(failure);
        query_.reset();
        next_ = after_seconds(now, pause_seconds);
    }

    [[nodiscard]] const Address& address() const { return address_; }
    // Both are empty until the first answer or failure, and then one is.
    [[nodiscard]] const std::optional<FoundServer>& found_server() const { return found_server_; }
    [[nodiscard]] const std::string& failure() const { return failure_; }

private:
    Address address_;
    std::unique_ptr<StatusRequest> query_;
    Time next_;
    std::optional<FoundServer> found_server_;
    std::string failure_;
};

}  // namespace bankshot
