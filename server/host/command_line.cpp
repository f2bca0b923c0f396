#include "server/host/command_line.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace bankshot {
namespace {

CLI::Option* add_flag(CLI::App& app, const std::string& flag,
                      const std::function<void(const std::string&)>& read, const std::string& help) {
    return app.add_option_function<std::string>(flag, read, help)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

CLI::Option* add_flag(CLI::App& app, const std::string& flag, const ConfigOption& option,
                      const std::string& help) {
    const auto read = [=](const std::string& text) {
        if (!option.set(text)) throw CLI::ValidationError{option.complaint(flag, text)};
    };
    if (option.kind != ConfigOption::Kind::Switch)
        return add_flag(app, flag, read, help)->type_name(option.shape);
    return app
        .add_flag_function(
            flag + ",!--no-" + flag.substr(2),
            [read](std::int64_t count) { read(count > 0 ? "true" : "false"); }, help)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

}  // namespace

int run_program(CLI::App& app, int argc, char** argv, const std::function<int()>& program) {
    try {
        app.parse(argc, argv);
        return program();
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        fmt::print(stderr, "{}: {} (see --help)\n", app.get_name(), error.what());
        return 2;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}: {}\n", app.get_name(), error.what());
        return 1;
    }
}

CLI::Option* add_word_flag(CLI::App& app, const std::string& flag, std::span<const std::string_view> words,
                           const std::function<void(std::size_t)>& choose, const std::string& help) {
    return add_flag(app, flag, word_option(words, choose), help);
}

CLI::Option* add_real_flag(CLI::App& app, const std::string& flag, double least, double most,
                           const std::function<void(double)>& choose, const std::string& help) {
    const auto read = [=](const std::string& text) {
        double value = 0;
        if (!CLI::detail::lexical_cast(text, value) || !(value >= least && value <= most)) {
            throw CLI::ValidationError{
                fmt::format("{} must be a number from {} to {}, not '{}'", flag, least, most, text)};
        }
        choose(value);
    };
    return add_flag(app, flag, read, help)->type_name("NUMBER");
}

CLI::Option* add_whole_flag(CLI::App& app, const std::string& flag, std::int64_t least, std::int64_t most,
                            const std::function<void(std::int64_t)>& choose, const std::string& help) {
    return add_flag(app, flag, whole_option(least, most, choose), help)->type_name("N");
}

CLI::Option* add_text_flag(CLI::App& app, const std::string& flag, TextLimit limit, std::string& value,
                           const std::string& help) {
    return add_flag(app, flag, text_option(value, limit), help);
}

CLI::Option* add_password_flag(CLI::App& app, std::string& password, const std::string& help) {
    return add_flag(app, "--password", secret_option(password), help);
}

void add_flags(CLI::App& app, const ConfigOptions& options, const std::string& heading) {
    for (const ConfigOption& option : options) {
        const std::string usual = option.get();
        add_flag(app, option.flag(), option, option.help + (usual.empty() ? "" : " (default " + usual + ")"))
            ->group(heading);
    }
}

void add_match_flags(CLI::App& app, MatchSettings& settings) {
    add_flags(app, match_options(settings), "Match");
}

}  // namespace bankshot
