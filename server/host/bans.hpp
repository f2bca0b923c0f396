#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <utility>

namespace bankshot {

// The addresses that may not come in, kept in a file that people and other servers may edit too.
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

    // Takes in what others have changed, and returns whether there was any. While the file stays as it is,
    // this only asks for its date. Throws as the constructor does, once for each change, and keeps the list.
    bool refresh();

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

    [[nodiscard]] Stamp stamp() const;
    [[nodiscard]] List with_own_changes(List stored) const;
    void save();

    std::filesystem::path file_;
    Stamp stamp_;  // of the file, just before it was last read
    List list_;
    List saved_;  // as the file was when it was last read or written
};

// An IP address or an IPv6 /64, spelled as the transports spell it. None if the text is neither.
[[nodiscard]] std::optional<std::string> bannable_address(const std::string& text);

}  // namespace bankshot
