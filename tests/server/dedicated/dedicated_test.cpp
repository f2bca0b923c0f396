#include <gmock/gmock.h>

#include "server/dedicated/admin_socket.hpp"
#include "server/dedicated/configuration.hpp"
#include "tests/support/scratch_folder.hpp"

namespace bankshot {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

struct Configuring : testing::Test {
    DedicatedConfig load(const std::string& file) const {
        folder.write("server.toml", file);
        return load_configuration(sources).config;
    }

    std::string fault_of(const std::string& file) const {
        try {
            load(file);
        } catch (const std::runtime_error& error) {
            return error.what();
        }
        return "none";
    }

    ScratchFolder folder;
    ConfigSources sources{.default_data_dir = folder.path};
};

TEST_F(Configuring, FlagsOverrideVariablesWhichOverrideTheFile) {
    sources.variables = {{"BANKSHOT_PORT", "2"},
                         {"BANKSHOT_MAX_ROOMS", "20"},
                         {"BANKSHOT_NAME", ""},
                         {"BANKSHOT_RECORD", "No"}};
    sources.flags = {{"port", "3"}};
    const ServerConfig server = load("port = 1\nmax_rooms = 10\nname = 'Pond'\nrecord = true").server;
    EXPECT_EQ(server.port, 3);
    EXPECT_EQ(server.max_rooms, 20);
    EXPECT_EQ(server.name, "Pond");
    EXPECT_FALSE(server.record);
    EXPECT_EQ(server.admin_password, "");
    EXPECT_EQ(server.data_dir, folder.path);
}

TEST_F(Configuring, AFileAsWindowsSavesItAndPeopleTypeIt) {
    const DedicatedConfig config = load(
        "\xEF\xBB\xBFrules = \"Aerial\"\r\nTeam-Size = '4'\r\nlog_format = ' JSON'\r\n"
        "public_address = 'bankshot://Rink.example:27183/'\r\n");
    EXPECT_EQ(config.server.match.rule_set, RuleSet::Aerial);
    EXPECT_EQ(config.server.match.team_size, 4);
    EXPECT_EQ(config.log_format, LogFormat::JsonLines);
    EXPECT_EQ(config.server.public_host, "rink.example");
    EXPECT_EQ(config.server.public_port, 27183);
    EXPECT_EQ(load("public_address = 'rink.example'").server.public_port, std::nullopt);
}

TEST_F(Configuring, TrustedProxiesMayBeAList) {
    EXPECT_THAT(load("trusted_proxy = ['127.0.0.1', '::1, 10.0.0.0/8']").server.trusted_proxies,
                testing::SizeIs(3));
    EXPECT_THAT(load("trusted_proxy = []").server.trusted_proxies, testing::IsEmpty());
    EXPECT_THAT(fault_of("trusted_proxy = ['127.0.0.1', 7]"),
                HasSubstr("trusted_proxy must be IP addresses"));
}

TEST_F(Configuring, NoStunServerIsAskedUnlessOneIsNamed) {
    EXPECT_EQ(load("").server.stun.host, "");
    EXPECT_EQ(load("stun = 'Stun.example'").server.stun, (Address{"stun.example", 3478}));
    EXPECT_EQ(load("tunnel = 'tunnel.:27182'").server.tunnel, (Address{"tunnel.", 27182}));
    for (const std::string wrong : {"https://stun.example", "stun.example:0", "stun example"})
        EXPECT_THAT(fault_of("stun = '" + wrong + "'"), HasSubstr("stun must be a host name")) << wrong;
}

TEST_F(Configuring, TheOwnerAloneStartsAndTheLineUpHoldsOnlyIfAskedFor) {
    EXPECT_EQ(load("").server.room_options, RoomOptions{});
    sources.flags = {{"start", "owner"}};
    EXPECT_EQ(load("fixed_line_up = true").server.room_options,
              (RoomOptions{.owner_starts = true, .no_rotation = true}));
}

TEST_F(Configuring, AFaultNamesFileLineAndKey) {
    const std::map<std::string, std::string> faults{
        {"max_room = 3", "2: unknown key 'max_room'"},
        {"[server]", "2: unknown key 'server'"},
        {"port = '80'", "2: port must be a whole number from 0 to 65535, without quotes"},
        {"periods = 10", "2: periods must be a whole number from 1 to 9, not '10'"},
        {"periods = 2.5", "2: periods must be a whole number"},
        {"record = 1", "2: record must be true or false"},
        {"rules = aerial", "2: rules must be one of classic, aerial, in quotes"},
        {"rules = 'street'", "2: rules must be one of classic, aerial, not 'street'"},
        {"bind = '10.1'", "2: bind must be an IPv4 address"},
        {"public_address = '::1'", "2: public_address must be a host name or IPv4 address"},
        {"port = 1\nport = 2", "3: port is given twice"},
        {"format = 2\nnew_key = 1", "2: format must be the number 1"},
        {"name = ' '", "2: name must be 1 to 48 characters"},
        {"[room]", "2: room must be written [[room]]"},
        {"[[room]]\nperiods = 1", "2: this room has no name"},
        {"[[room]]\nname = '!'", "3: name must be text with a letter or digit"},
        {"[[room]]\nname = 'a'\nport = 1", "4: port is for the whole server"},
        {"[[room]]\nname = 'a b'\n[[room]]\nname = 'A-B'", "4: an earlier room has the name 'a-b'"},
        {"password_file = 'gone'", "2: password_file: Cannot read"},
        {"password = 'a'\npassword_file = 'b'", "2: password is also given as a file"},
    };
    for (const auto& [text, fault] : faults)
        EXPECT_THAT(fault_of("# Ours\n" + text), HasSubstr("server.toml:" + fault));
    EXPECT_THAT(fault_of(std::string(2'000'000, '#')), HasSubstr("more than 1000000 bytes"));

    sources.variables = {{"BANKSHOT_PERIODS", "0"}};
    EXPECT_THAT(fault_of(""), HasSubstr("BANKSHOT_PERIODS must be"));
    sources.variables = {{"BANKSHOT_CONFIG", folder.path.string()}};
    EXPECT_THAT(fault_of(""), HasSubstr("Cannot read"));
    sources.variables = {{"BANKSHOT_PASWORD", "x"}};
    EXPECT_THAT(load_configuration(sources).warnings,
                ElementsAre(HasSubstr("BANKSHOT_PASWORD is not an option")));
}

TEST_F(Configuring, SecretsComeFromFilesAndAreNeverRepeated) {
    folder.write("secret", "\xEF\xBB\xBFtrombone 7\r\n");
    const DedicatedConfig config =
        load("admin_password_file = 'secret'\n[[room]]\nname = 'a'\npassword_file = 'secret'");
    EXPECT_EQ(config.server.admin_password, "trombone 7");
    EXPECT_EQ(config.server.permanent_rooms.at(0).password, "trombone 7");
    EXPECT_THAT(config_in_words(config), Not(HasSubstr("trombone")));

    folder.write("secret", "\n");
    EXPECT_THAT(fault_of("password_file = 'secret'"), HasSubstr("one line of 1 to 128 bytes"));
    for (const std::string& value :
         {std::string{"tXYZ"}, std::string{"\"a\\XYZ\""}, "'" + std::string(200, 'X') + "'"}) {
        const std::string fault = fault_of("password = " + value);
        EXPECT_THAT(fault, HasSubstr("server.toml:1: password must be"));
        EXPECT_THAT(fault, Not(HasSubstr("X")));
    }
}

TEST_F(Configuring, APasswordThatIsSetAndEmptyStopsTheStart) {
    for (const char* name : {"PASSWORD", "PASSWORD_FILE", "ADMIN_PASSWORD", "ADMIN_PASSWORD_FILE"}) {
        sources.variables = {{std::string{"BANKSHOT_"} + name, ""}};
        EXPECT_THAT(fault_of("password = 'icing'"), HasSubstr(name + std::string{" is set but empty"}));
    }
    sources.variables = {{"BANKSHOT_PUBLIC_ADDRESS", ""}, {"BANKSHOT_PORT", ""}, {"BANKSHOT_CONFIG", ""}};
    EXPECT_EQ(load("").server.password, "");
    EXPECT_THAT(fault_of("password = ' '"), HasSubstr("server.toml:1: password is set but empty"));
    EXPECT_THAT(fault_of("[[room]]\nname = 'a'\npassword = ''"), HasSubstr(":3: password is set but empty"));
    sources.flags = {{"password", ""}};
    EXPECT_THAT(fault_of(""), HasSubstr("--password is set but empty"));
}

TEST_F(Configuring, AnEmptyValueThatLeavesNothingOpenWorksAsInRelease2) {
    folder.write("secret", "icing");
    const std::string url = "http://127.0.0.1:1/hook";
    for (const char* text :
         {"password = 'icing'\npassword_file = ''", "password = ''\npassword_file = 'secret'"})
        EXPECT_EQ(load(text).server.password, "icing") << text;
    EXPECT_EQ(load("webhook_url = ''\nwebhook_url_file = ''").webhook_url, "");
    EXPECT_EQ(load("webhook_url = '" + url + "'\nwebhook_url_file = ''").webhook_url, url);

    sources.variables = {{"BANKSHOT_PASSWORD", ""},
                         {"BANKSHOT_PASSWORD_FILE", (folder.path / "secret").string()},
                         {"BANKSHOT_WEBHOOK_URL", ""}};
    EXPECT_EQ(load("password = ''").server.password, "icing");
    EXPECT_EQ(load("webhook_url = '" + url + "'").webhook_url, url);
    sources.flags = {{"webhook_url", ""}};
    EXPECT_EQ(load("webhook_url = '" + url + "'").webhook_url, "");
    folder.write("nothing", "\n");
    EXPECT_THAT(fault_of("webhook_url_file = 'nothing'"), HasSubstr("webhook_url_file must be"));
}

TEST_F(Configuring, QuotesThatCameAlongWithAValueAreNamed) {
    for (const char* name : {"BANKSHOT_PASSWORD", "BANKSHOT_PORT", "BANKSHOT_DATA_DIR", "BANKSHOT_CONFIG"}) {
        for (const char* value : {"'icing'", "\"icing\"", "''", "'icing'\r", "'icing' # ours"}) {
            sources.variables = {{name, value}};
            EXPECT_THAT(fault_of(""), HasSubstr(name + std::string{" has quotes around its value"})) << value;
            EXPECT_THAT(fault_of(""), Not(HasSubstr("icing")));
        }
    }
    sources.variables = {{"BANKSHOT_PASSWORD", "'tis icing"}, {"BANKSHOT_NAME", "\"Old\" rink"}};
    EXPECT_EQ(load("").server.password, "'tis icing");
    EXPECT_THAT(load_configuration(sources).warnings, ElementsAre());

    sources.variables = {{"BANKSHOT_NAME", "'Rink'"}, {"BANKSHOT_PASSWORD", "icing # ours"}};
    EXPECT_EQ(load("").server.name, "'Rink'");
    EXPECT_THAT(load_configuration(sources).warnings,
                ElementsAre(HasSubstr("BANKSHOT_NAME has quotes"), HasSubstr("BANKSHOT_PASSWORD has a #")));

    sources.variables = {{"BANKSHOT_ADMIN_PASSWORD", "tuba\r"}};
    EXPECT_EQ(load("password = \"'icing'\"").server.password, "'icing'");
    EXPECT_THAT(load_configuration(sources).warnings,
                ElementsAre(HasSubstr("password has quotes"), HasSubstr("admin_password starts or ends")));
}

TEST_F(Configuring, ATildeIsTheHomeFolderInEveryPathFromEverySource) {
    const ScratchFolder home;
    home.write("secret", "icing");
    home.write("rink.toml", "name = 'From home'");
    sources.variables = {{"HOME", home.path.string()}};
    const ServerConfig server = load("data_dir = '~/rink'\npassword_file = '~/secret'").server;
    EXPECT_EQ(server.data_dir, home.path / "rink");
    EXPECT_EQ(server.password, "icing");
    EXPECT_EQ(load("data_dir = './~'").server.data_dir, folder.path / "./~");
    EXPECT_THAT(fault_of("data_dir = '~ann/rink'"), HasSubstr("data_dir starts with ~, but only ~/"));
    for (const char* text :
         {"data_dir = '$HOME/rink'", "data_dir = '${HOME}/rink'", "data_dir = '%USERPROFILE%/rink'"})
        EXPECT_EQ(load(text).server.data_dir, home.path / "rink") << text;
    EXPECT_THAT(fault_of("data_dir = '$XDG_DATA_HOME/rink'"), HasSubstr("data_dir starts with $, but only"));

    sources.variables["BANKSHOT_CONFIG"] = "~/rink.toml";
    sources.flags = {{"data_dir", "~"}};
    EXPECT_EQ(load("").server.name, "From home");
    EXPECT_EQ(load("").server.data_dir, home.path);
    sources.variables = {};
    EXPECT_THAT(fault_of(""), HasSubstr("--data-dir starts with ~, but HOME is not set"));
}

TEST_F(Configuring, WhatRelease2StoredInAFolderNamedTildeStaysInUse) {
    const ScratchFolder home;
    sources.variables = {{"HOME", home.path.string()}};
    std::filesystem::create_directories(folder.path / "~/rink");
    std::filesystem::create_directories(home.path / "rink");
    folder.write("~/rink/identity.key", "");
    EXPECT_EQ(load("data_dir = '~/rink'").server.data_dir, folder.path / "~/rink");
    EXPECT_THAT(load_configuration(sources).warnings, ElementsAre(HasSubstr("move it there")));
}

TEST_F(Configuring, APermanentRoomHasTheServersRulesWhereItGivesNone) {
    sources.flags = {{"periods", "2"}, {"rules", "classic"}};
    const auto rooms =
        load(
            "bots = 'easy'\n[[room]]\nname = 'Friday League'\nrules = 'aerial'\naway_bots = 'hard'\n"
            "fixed_rules = true\nlisted = false\n[[room]]\nname = 'pond'")
            .server.permanent_rooms;
    ASSERT_EQ(rooms.size(), 2);
    EXPECT_EQ(rooms[0].name, "friday-league");
    EXPECT_EQ(
        rooms[0].match,
        (MatchSettings{.rule_set = RuleSet::Aerial, .periods = 2, .bots = {BotLevel::Easy, BotLevel::Hard}}));
    EXPECT_TRUE(rooms[0].fixed_rules && !rooms[0].listed);
    EXPECT_EQ(rooms[1].match, (MatchSettings{.periods = 2, .bots = {BotLevel::Easy, BotLevel::Easy}}));
}

TEST_F(Configuring, TheExampleShowsEveryOptionWithItsDefault) {
    std::string example = example_config();
    const std::string defaults = config_in_words(load(""));
    EXPECT_EQ(config_in_words(load(example)), defaults);

    std::istringstream lines{defaults};
    for (std::string line; std::getline(lines, line);)
        EXPECT_THAT(example, HasSubstr("\n# " + line.substr(0, line.find('='))));
    EXPECT_THAT(example, HasSubstr("\n## admin_password_file = "));
    for (std::size_t at = 0; (at = example.find("\n# ", at)) != std::string::npos;) example.erase(at + 1, 2);
    EXPECT_THAT(config_in_words(load(example)),
                testing::StartsWith(defaults + "\n[[room]]\nname = \"league\""));
}

TEST(AdminSocket, CarriesALongAnswerAndOpensOnlyToItsToken) {
    const ScratchFolder folder;
    const auto queue = std::make_shared<AdminQueue>();
    const std::vector<std::string> lines(5000, std::string(50, 'x'));
    std::vector<std::string> commands;
    {
        const PortClaim claim{folder.path, 7};
        const AdminSocket admin_socket{folder.path, {.host = "127.0.0.1", .port = 7}, queue};
        const RunningServer server =
            read_running_file(folder.path, choose_server(folder.path, {}).value()).value();
        EXPECT_EQ(server.game.port, 7);
        auto answer = std::async(std::launch::async, [&] {
            EXPECT_THROW((void)ask_admin({.admin_port = server.admin_port, .token = "guess"}, "ban"),
                         std::runtime_error);
            return ask_admin(server, "list");
        });
        while (answer.wait_for(std::chrono::milliseconds{1}) != std::future_status::ready) {
            queue->answer([&](const std::string& line) {
                commands.push_back(line);
                return AdminAnswer{true, lines};
            });
        }
        EXPECT_EQ(answer.get().lines, lines);
    }
    EXPECT_THAT(commands, ElementsAre("list"));
    EXPECT_FALSE(choose_server(folder.path, {}));
    EXPECT_FALSE(queue->ask("list").done);
}

}  // namespace
}  // namespace bankshot
