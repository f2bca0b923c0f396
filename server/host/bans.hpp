#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

namespace bankshot {

// The addresses that may not come in, kept in a file that people may edit too.
class Bans {
public:
    struct Ban {
        std::string reason;
        std::string terms;  // words after the address, which a later release may give a meaning
    };
    using List = std::map<std::string, Ban>;

    // With an empty path nothing is stored. Throws std::runtime_error if the file is there but cannot be
    // understood: starting without it would let the banned back in.
    explicit Bans(std::filesystem::path file);

    [[nodiscard]] bool contains(const std::string& address) const { return list_.contains(address); }
    [[nodiscard]] const List& list() const { return list_; }

    // These take effect even when they throw std::runtime_error because the file could not be written.
    void add(const std::string& address, const std::string& reason);
    void remove(const std::string& address);

private:
    void save();

    std::filesystem::path file_;
    List list_;
    List saved_;  // as the file was when it was last read or written
};

// An IP address or an IPv6 /64, spelled as the transports spell it. None if the text is neither.
[[nodiscard]] std::optional<std::string> bannable_address(const std::string& text);

}  // namespace bankshot
