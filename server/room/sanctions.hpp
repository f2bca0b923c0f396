#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "common/game/person.hpp"
#include "common/net/time.hpp"

namespace bankshot {

// Who is under one kind of sanction, such as a kick or a mute. A sanction follows the person's key, so that
// neighbours behind the same router are not judged with them. But a new key costs nothing, so once an
// address has earned several, they also cover the strangers who come from it.
class Sanctions {
public:
    struct Subject {
        PersonId key = no_person;
        std::string address;
        bool known = false;  // he has been here before, so his key was not made to get round this
    };

    // An address that has this many at once is taken to be abusing keys.
    explicit Sanctions(std::size_t address_limit) : address_limit_{address_limit} {}

    void add(const Subject& subject, Time now, Time until) {
        std::erase_if(entries_, [&](const Entry& entry) {
            return entry.until <= now || (entry.key == subject.key && entry.address == subject.address);
        });
        entries_.push_back({subject.key, subject.address, until});
    }

    // Each returns whether there was any to lift.
    bool lift(PersonId key) {
        return std::erase_if(entries_, [=](const Entry& entry) { return entry.key == key; }) > 0;
    }
    bool lift(const std::string& address) {
        return std::erase_if(entries_, [&](const Entry& entry) { return entry.address == address; }) > 0;
    }

    // When it ends for him, if one covers him now.
    [[nodiscard]] std::optional<Time> covers(const Subject& subject, Time now) const {
        std::size_t at_address = 0;
        Time first_end = Time::max();
        for (const Entry& entry : entries_) {
            if (entry.until <= now) continue;
            if (entry.key == subject.key) return entry.until;
            if (entry.address != subject.address) continue;
            ++at_address;
            first_end = std::min(first_end, entry.until);
        }
        if (subject.known || at_address < address_limit_) return std::nullopt;
        return first_end;
    }

private:
    struct Entry {
        PersonId key;
        std::string address;
        Time until;
    };

    std::size_t address_limit_;
    std::vector<Entry> entries_;
};

}  // namespace bankshot
