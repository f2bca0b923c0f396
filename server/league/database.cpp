#include "server/league/database.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

#include "common/os/files.hpp"

namespace bankshot {
namespace {

constexpr std::int64_t application_id = 0x424E4B53;  // "BNKS"
constexpr int busy_timeout_ms = 2000;                // for a lock that someone's own tool holds

void check(int code, sqlite3* connection) {
    if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE) return;
    throw DatabaseError{sqlite3_errmsg(connection), code == SQLITE_CORRUPT || code == SQLITE_NOTADB};
}

}  // namespace

Rows::Rows(sqlite3_stmt* statement) : statement_{statement, sqlite3_reset} {}

bool Rows::next() {
    const int code = sqlite3_step(statement_.get());
    check(code, sqlite3_db_handle(statement_.get()));
    return code == SQLITE_ROW;
}

std::int64_t Rows::whole(int column) const {
    return sqlite3_column_int64(statement_.get(), column);
}

double Rows::real(int column) const {
    return sqlite3_column_double(statement_.get(), column);
}

std::string Rows::text(int column) const {
    const unsigned char* first = sqlite3_column_text(statement_.get(), column);
    return {first, first + sqlite3_column_bytes(statement_.get(), column)};
}

Bytes Rows::bytes(int column) const {
    const auto* first = static_cast<const std::uint8_t*>(sqlite3_column_blob(statement_.get(), column));
    return {first, first + sqlite3_column_bytes(statement_.get(), column)};
}

void Rows::bind(int place, std::int64_t value) {
    check(sqlite3_bind_int64(statement_.get(), place, value), sqlite3_db_handle(statement_.get()));
}

void Rows::bind(int place, double value) {
    check(sqlite3_bind_double(statement_.get(), place, value), sqlite3_db_handle(statement_.get()));
}

// A null pointer would be bound as NULL, and not as an empty value.
void Rows::bind(int place, std::string_view value) {
    check(sqlite3_bind_text64(statement_.get(), place, value.empty() ? "" : value.data(), value.size(),
                              SQLITE_TRANSIENT, SQLITE_UTF8),
          sqlite3_db_handle(statement_.get()));
}

void Rows::bind(int place, const Bytes& value) {
    const void* first = value.empty() ? static_cast<const void*>("") : value.data();
    check(sqlite3_bind_blob64(statement_.get(), place, first, value.size(), SQLITE_TRANSIENT),
          sqlite3_db_handle(statement_.get()));
}

Database::Database(const std::filesystem::path& file, Access access)
    : connection_{nullptr, sqlite3_close_v2} {
    // SQLite would follow a link to a disk that is not mounted, and start an empty league there.
    std::error_code other_fault;
    if (!is_missing(file) && !std::filesystem::exists(file, other_fault) && !other_fault)
        throw DatabaseError{"it is a link to something that is not there", false};
    sqlite3* connection = nullptr;
    const int flags =
        access == Access::Read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
    const int code =
        sqlite3_open_v2(path_to_utf8(file).c_str(), &connection, flags | SQLITE_OPEN_NOMUTEX, nullptr);
    connection_.reset(connection);
    check(code, connection);
    sqlite3_busy_timeout(connection, busy_timeout_ms);
    // The system caches the file too, and its copy does not count against the server's memory.
    run_script("PRAGMA cache_size = -256");
}

sqlite3_stmt* Database::prepare(Sql sql) {
    if (const auto found = prepared_.find(sql.text); found != prepared_.end()) return found->second.get();
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v2(connection_.get(), sql.text, -1, &statement, nullptr), connection_.get());
    prepared_.try_emplace(sql.text, statement, sqlite3_finalize);
    return statement;
}

void Database::run_script(const std::string& script) {
    check(sqlite3_exec(connection_.get(), script.c_str(), nullptr, nullptr, nullptr), connection_.get());
}

bool Database::in_transaction() const {
    return sqlite3_get_autocommit(connection_.get()) == 0;
}

// After some errors, such as a full disk, SQLite has rolled back by itself, and this finds nothing to do.
void Database::roll_back() {
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

std::size_t Database::version(std::size_t newest) {
    // In this order, because another server may be making the tables, and sets the ID along with them.
    if (whole("SELECT count(*) FROM sqlite_schema") > 0 && whole("PRAGMA application_id") != application_id)
        throw DatabaseError{"it is another program's database", true};
    const auto found = static_cast<std::size_t>(whole("PRAGMA user_version"));
    if (found > newest)
        throw DatabaseError{
            fmt::format("it has version {} from a later release, and this one knows up to {}", found, newest),
            true};
    return found;
}

void Database::migrate(std::span<const char* const> steps) {
    std::size_t done = version(steps.size());
    if (Rows verdict = query("PRAGMA quick_check(1)"); verdict.next() && verdict.text(0) != "ok")
        throw DatabaseError{"it is damaged", true};
    // With a log, pages are read while a result is written. A commit is on the disk before it is announced,
    // and what is deleted is wiped.
    run_script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON");
    for (; done < steps.size(); ++done) {
        transact([&] {
            run_script(fmt::format("{}; PRAGMA application_id = {}; PRAGMA user_version = {}", steps[done],
                                   application_id, done + 1));
        });
    }
}

void Database::abandon() {
    sqlite3_db_config(connection_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
}

}  // namespace bankshot
