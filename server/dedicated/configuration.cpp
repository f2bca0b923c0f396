#include "server/dedicated/configuration.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>
#include <toml++/toml.h>

#include "common/os/files.hpp"
#include "server/dedicated/given_values.hpp"

namespace bankshot {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view variable_prefix = "BANKSHOT_";
constexpr std::size_t max_file_bytes = 1'000'000;

// People copy Max-Rooms from a flag or a variable.
std::string plain_key(std::string_view key) {
    std::string plain = plain_word(key);
    std::ranges::replace(plain, '-', '_');
    return plain;
}

const Option* find_option(const std::vector<Option>& options, const std::string& key) {
    const auto found = std::ranges::find(options, key, &Option::key);
    return found == options.end() ? nullptr : &*found;
}

class ConfigFile {
public:
    ConfigFile(const fs::path& path, const std::vector<Option>& options) : path_{path}, options_{options} {
        const std::string text = read_named_file(path, max_file_bytes);
        try {
            table_ = toml::parse(text);
        } catch (const toml::parse_error& error) {
            throw explain_syntax(error, text);
        }
        if (const toml::node* format = table_.get("format");
            format != nullptr && format->value_exact<std::int64_t>() != config_format)
            throw fault(*format,
                        fmt::format("format must be the number {}, or the file is for a later release",
                                    config_format));
    }

    [[nodiscard]] GivenValues server_values() const { return values_in(table_, options_); }

    [[nodiscard]] std::vector<RoomPlan> rooms(const ServerConfig& server, const ValueReader& reader) const {
        std::vector<RoomPlan> plans;
        const toml::node* rooms = table_.get("room");
        if (rooms == nullptr) return plans;
        if (!rooms->is_array_of_tables())
            throw fault(*rooms, "room must be written [[room]], with its name on the next line");
        for (const toml::node& room : *rooms->as_array()) {
            RoomPlan plan = server.new_room();
            const std::vector<Option> options = permanent_room_options(plan);
            GivenValues values = values_in(*room.as_table(), options);
            refuse_empty_passwords(options, {&values});
            reader.apply(options, values);
            if (plan.name.empty()) throw fault(room, "this room has no name");
            if (std::ranges::count(plans, plan.name, &RoomPlan::name) > 0)
                throw fault(room, fmt::format("an earlier room has the name '{}' too", plan.name));
            plans.push_back(plan);
        }
        return plans;
    }

private:
    [[nodiscard]] std::string at(toml::source_index line, std::string_view text) const {
        return fmt::format("{}:{}: {}", path_to_utf8(path_), line,
                           clean_text(text, notice_limit).value_or("not understood"));
    }

    [[nodiscard]] std::runtime_error fault(const toml::node& node, const std::string& text) const {
        return std::runtime_error{at(node.source().begin.line, text)};
    }

    [[nodiscard]] GivenValues values_in(const toml::table& table, const std::vector<Option>& options) const {
        GivenValues values;
        for (const auto& [written, node] : table) {
            if (&table == &table_ && (written == "format" || written == "room")) continue;
            const std::string key = plain_key(written.str());
            const Option* option = find_option(options, key);
            if (option == nullptr && find_option(options_, key) != nullptr)
                throw fault(node, key + " is for the whole server: move it above the first [[room]]");
            if (option == nullptr)
                throw fault(node, fmt::format("unknown key '{}' (see bankshot-server example-config)",
                                              written.str()));
            const GivenValue value{at(node.source().begin.line, key), text_of(*option, node),
                                   path_.parent_path()};
            if (!values.emplace(key, value).second) throw fault(node, key + " is given twice");
        }
        return values;
    }

    [[nodiscard]] std::string text_of(const Option& option, const toml::node& node) const {
        if (option.kind == Option::Kind::Switch && node.is_boolean())
            return node.value_or(false) ? "true" : "false";
        if (option.takes_number() && node.is_integer()) return std::to_string(node.value_or(std::int64_t{}));
        if (option.kind == Option::Kind::List && node.is_array()) {
            std::string list;
            for (const toml::node& item : *node.as_array())
                list += (list.empty() ? "" : ",") + text_of(option, item);
            return list;
        }
        if (!takes_text(option) || !node.is_string()) throw fault(node, wrong_type(option));
        return node.value_or(std::string{});
    }

    static bool takes_text(const Option& option) {
        return option.kind != Option::Kind::Number && option.kind != Option::Kind::Switch;
    }

    static std::string wrong_type(const Option& option) {
        return fmt::format("{} must be {}{}", option.key, option.wanted,
                           !takes_text(option)     ? ", without quotes"
                           : option.takes_number() ? " in quotes"
                                                   : ", in quotes");
    }

    [[nodiscard]] std::runtime_error explain_syntax(const toml::parse_error& error,
                                                    const std::string& text) const {
        const toml::source_index number = error.source().begin.line;
        std::istringstream lines{text};
        std::string line;
        for (toml::source_index left = number; left > 0; --left) std::getline(lines, line);
        const std::string key =
            plain_key(clean_text(line.substr(0, line.find('=')), chat_limit).value_or(""));
        std::string cause{error.description()};
        if (const Option* option = find_option(options_, key)) {
            // The parser quotes what it stumbled over.
            const bool twice = cause.find("redefine") != std::string::npos;
            cause = twice ? key + " is given twice"
                          : wrong_type(*option) +
                                (option->kind == Option::Kind::Secret ? "" : " (" + cause + ")");
        } else if (key.find("password") != std::string::npos) {
            cause = "write it as password = \"...\"";
        }
        return std::runtime_error{at(number, cause)};
    }

    fs::path path_;
    const std::vector<Option>& options_;
    toml::table table_;
};

GivenValues values_in_variables(const std::map<std::string, std::string>& variables,
                                const std::vector<Option>& options, std::vector<std::string>& warnings) {
    GivenValues values;
    for (const auto& [name, text] : variables) {
        if (!name.starts_with(variable_prefix)) continue;
        const std::string key = plain_key(name.substr(variable_prefix.size()));
        const Option* option = find_option(options, key);
        // Compose passes a variable that is not set as an empty one. For a password that must be noticed.
        const bool is_password = option != nullptr && gives_password(*option);
        if (text.empty() && !is_password) continue;
        if (option == nullptr && key != "config") {
            // Only a warning, since the environment is not ours alone.
            warnings.push_back(name + " is not an option, and is ignored");
            continue;
        }
        if (is_in_quotes(text)) {
            const std::string cause =
                name +
                " has quotes around its value, which `docker run --env-file` passes on "
                "as a part of it. Remove them, or if they are meant, give it in server.toml";
            // In the server's name they do no harm.
            if (key != "name") throw std::runtime_error{cause};
            warnings.push_back(cause);
        }
        if (is_password && text.find(" #") != std::string::npos)
            warnings.push_back(name + " has a # after a space. That is a part of its value, and no comment");
        values[key] = {name, text};
    }
    return values;
}

// These may be meant, but are more often left by the way that the password came.
void warn_of_stray_letters(const std::string& whose, const std::string& password,
                           std::vector<std::string>& warnings) {
    const auto is_unseen = [](char letter) { return static_cast<unsigned char>(letter) <= ' '; };
    if (is_in_quotes(password)) {
        warnings.push_back(whose + " has quotes around it, which must be typed too");
    } else if (!password.empty() && (is_unseen(password.front()) || is_unseen(password.back()))) {
        warnings.push_back(whose + " starts or ends with a space or a line ending, which is a part of it");
    }
}

}  // namespace

Configuration load_configuration(const ConfigSources& sources) {
    Configuration loaded;
    ServerConfig& server = loaded.config.server;
    const std::vector<Option> options = server_options(loaded.config);

    const ValueReader reader{sources.variables, loaded.warnings};
    GivenValues variables = values_in_variables(sources.variables, options, loaded.warnings);
    GivenValues flags;
    for (const auto& [key, text] : sources.flags) flags[key] = {Option{.key = key}.flag(), text};

    const auto given_path = [&](const std::string& key, const fs::path& otherwise) {
        const GivenValues& values = flags.contains(key) ? flags : variables;
        return values.contains(key) && !values.at(key).text.empty() ? reader.path_of(key, values.at(key))
                                                                    : otherwise;
    };
    const fs::path usual_file = given_path("data_dir", sources.default_data_dir) / "server.toml";
    loaded.file = given_path("config", is_missing(usual_file) ? fs::path{} : usual_file);

    std::optional<ConfigFile> file;
    GivenValues written =
        loaded.file.empty() ? GivenValues{} : file.emplace(loaded.file, options).server_values();
    refuse_empty_passwords(options, {&written, &variables, &flags});
    for (const GivenValues& values : {written, variables, flags}) {
        reader.apply(options, values);
        if (values.contains("port")) loaded.given_port = server.port;
    }
    if (file) server.permanent_rooms = file->rooms(server, reader);
    if (server.port == 0) loaded.given_port.reset();
    if (server.data_dir.empty()) server.data_dir = sources.default_data_dir;
    if (!server.admin_password.empty() && server.admin_password == server.password)
        loaded.warnings.emplace_back("admin_password is the same as password, so every player can be admin");
    warn_of_stray_letters("password", server.password, loaded.warnings);
    warn_of_stray_letters("admin_password", server.admin_password, loaded.warnings);
    for (const RoomPlan& plan : server.permanent_rooms)
        warn_of_stray_letters("The password of room " + in_quotes(plan.name), plan.password, loaded.warnings);
    return loaded;
}

}  // namespace bankshot
