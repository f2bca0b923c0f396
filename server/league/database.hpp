#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <unordered_map>
#include <utility>
#include <vector>

#include "common/wire/bytes.hpp"

struct sqlite3;
struct sqlite3_stmt;

// SQLite, for one thread. SQL is only ever a literal and values are only ever bound, so no player's text can
// become part of a query.
namespace bankshot {

class DatabaseError : public std::runtime_error {
public:
    DatabaseError(const std::string& cause, bool is_lasting)
        : std::runtime_error{cause}, lasting{is_lasting} {}

    bool lasting;  // the file is damaged or not ours, so trying again could only harm it
};

struct Sql {
    consteval Sql(const char* literal) : text{literal} {}  // NOLINT(google-explicit-constructor)
    const char* text;
};

// The rows of one query. The same SQL must not be run again while they are being read.
class Rows {
public:
    explicit Rows(sqlite3_stmt* statement);

    bool next();

    [[nodiscard]] std::int64_t whole(int column) const;
    [[nodiscard]] int small(int column) const { return static_cast<int>(whole(column)); }
    [[nodiscard]] double real(int column) const;
    [[nodiscard]] std::string text(int column) const;
    [[nodiscard]] Bytes bytes(int column) const;

private:
    friend class Database;
    void bind(int place, std::int64_t value);
    void bind(int place, double value);
    void bind(int place, std::string_view value);
    void bind(int place, const Bytes& value);
    template <typename Whole>
    requires std::is_integral_v<Whole> || std::is_enum_v<Whole>
    void bind(int place, Whole value) { bind(place, static_cast<std::int64_t>(value)); }

    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

// For Database::list().
[[nodiscard]] inline std::int64_t first_column(const Rows& row) {
    return row.whole(0);
}

// Everything here throws DatabaseError.
class Database {
public:
    enum class Access : std::uint8_t { Read, Write };

    Database(const std::filesystem::path& file, Access access);

    template <typename... Values>
    [[nodiscard]] Rows query(Sql sql, const Values&... values) {
        Rows rows{prepare(sql)};
        [[maybe_unused]] int place = 0;
        (rows.bind(++place, values), ...);
        return rows;
    }

    template <typename... Values>
    void run(Sql sql, const Values&... values) {
        for (Rows rows = query(sql, values...); rows.next();) {
        }
    }

    // The first column of the first row, or zero if there is none.
    template <typename... Values>
    [[nodiscard]] std::int64_t whole(Sql sql, const Values&... values) {
        Rows rows = query(sql, values...);
        return rows.next() ? rows.whole(0) : 0;
    }

    // What `read` makes of each row.
    template <typename Read, typename... Values>
    [[nodiscard]] auto list(const Read& read, Sql sql, const Values&... values) {
        std::vector<std::invoke_result_t<Read, Rows&>> items;
        for (Rows rows = query(sql, values...); rows.next();) items.push_back(read(rows));
        return items;
    }

    // All of `work` or none of it. Inside another transaction, it is a part of that one.
    template <typename Work>
    void transact(const Work& work) {
        if (in_transaction()) return work();
        run("BEGIN IMMEDIATE");
        try {
            work();
            run("COMMIT");
        } catch (...) {
            roll_back();
            throw;
        }
    }

    // How many of the steps of its schema a file has had. It changes nothing, and throws if the file is
    // another program's or a later release's.
    [[nodiscard]] std::size_t version(std::size_t newest);
    // Reads the whole file for damage, and then takes it through the steps that it has not had.
    void migrate(std::span<const char* const> steps);

    // Makes closing leave the file and its log exactly as they are.
    void abandon();

private:
    [[nodiscard]] sqlite3_stmt* prepare(Sql sql);
    void run_script(const std::string& script);
    [[nodiscard]] bool in_transaction() const;
    void roll_back();

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
    std::unordered_map<const char*, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>> prepared_;
};

}  // namespace bankshot
