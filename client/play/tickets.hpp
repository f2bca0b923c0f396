#pragma once

#include <bitset>
#include <filesystem>
#include <optional>
#include <string>

#include "common/net/address.hpp"
#include "common/wire/messages.hpp"

namespace bankshot {

// What a restarted game needs to have its seats back.
struct RejoinTicket {
    Address address;  // with the server's key: the token goes to no other
    std::string token;
    std::bitset<max_seats> seats{1};  // of the people at this machine, by SeatId

    bool operator==(const RejoinTicket&) const = default;
};

// One person's tickets. Each is a file of its own, so that several games can run on one machine.
// A ticket is only a convenience: one that cannot be read is as good as none.
class RejoinTickets {
public:
    // With no data folder, none is kept.
    RejoinTickets(const std::filesystem::path& data_folder, const std::string& holder);

    // With an empty token if there is none for that key and room.
    [[nodiscard]] RejoinTicket ticket_for(const Address& address) const;
    // The newest whose game has lately stopped renewing it.
    [[nodiscard]] std::optional<RejoinTicket> abandoned() const;

    // Throws std::runtime_error with a sentence for the user.
    void keep(const RejoinTicket& ticket) const;
    // Once a second, for as long as the seats are in use.
    void renew(const Address& address) const;
    void remove(const Address& address) const;

    bool operator==(const RejoinTickets&) const = default;

private:
    [[nodiscard]] std::filesystem::path file_for(const Address& address) const;
    // Empty if there is none.
    [[nodiscard]] std::filesystem::path find(const Address& address) const;

    std::filesystem::path folder_;
    std::string prefix_;  // of this holder's files
};

}  // namespace bankshot
