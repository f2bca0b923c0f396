#pragma once

#include <algorithm>
#include <stdexcept>
#include <utility>
#include <vector>

#include "common/wire/messages.hpp"

namespace bankshot {

// A value for each member, in the order of their numbers. It is for what a room walks on every tick. With a
// hundred rooms, each finds its memory cold, and the nodes of a std::map would be fetched one after another.
template <typename Value>
class MemberTable {
public:
    void set(MemberId id, Value value) {
        erase(id);
        rows_.emplace(place_of(rows_, id), id, std::move(value));
    }
    void erase(MemberId id) {
        if (const auto row = place_of(rows_, id); row != rows_.end() && row->first == id) rows_.erase(row);
    }

    [[nodiscard]] Value& at(MemberId id) { return value_of(rows_, id); }
    [[nodiscard]] const Value& at(MemberId id) const { return value_of(rows_, id); }
    [[nodiscard]] std::size_t size() const { return rows_.size(); }
    [[nodiscard]] auto begin() { return rows_.begin(); }
    [[nodiscard]] auto end() { return rows_.end(); }

private:
    using Row = std::pair<MemberId, Value>;

    static auto place_of(auto& rows, MemberId id) {
        return std::partition_point(rows.begin(), rows.end(),
                                    [id](const Row& row) { return row.first < id; });
    }
    static auto& value_of(auto& rows, MemberId id) {
        const auto row = place_of(rows, id);
        if (row == rows.end() || row->first != id) throw std::out_of_range{"No such member"};
        return row->second;
    }

    std::vector<Row> rows_;
};

}  // namespace bankshot
