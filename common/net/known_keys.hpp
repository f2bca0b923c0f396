#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "common/net/address.hpp"

namespace bankshot {

// The key that each server had when it was last trusted, by host and port.
class KnownKeys {
public:
    // A missing file is an empty one. Of a damaged one, the sound lines are used.
    explicit KnownKeys(std::filesystem::path file);

    // What is wrong with the file, as a sentence for the user. Empty if nothing is.
    [[nodiscard]] const std::string& problem() const { return problem_; }

    // The address, demanding the remembered key unless it demands one already, as an invite does.
    // A server with another key is sent nothing but the hello.
    [[nodiscard]] Address pin(Address address) const;

    // Adds to the file as it is now. A damaged file is first copied to a name of its own, and one from a
    // newer version is left alone. Throws std::runtime_error with a sentence for the user.
    void remember(const Address& address, const std::string& key);

private:
    enum class Condition : std::uint8_t { Sound, Damaged, Untouchable };

    Condition read();

    std::filesystem::path file_;
    std::map<std::string, std::string> keys_;
    std::string problem_;
};

}  // namespace bankshot
