#include <memory>
#include <random>
#include <system_error>

// In this order: the last three need the first two.
// clang-format off
#include <winsock2.h>
#include <ws2tcpip.h>
#include <iphlpapi.h>
#include <mswsock.h>
#include <sddl.h>
// clang-format on

#include "common/net/os.hpp"
#include "common/net/private_file.hpp"

namespace bankshot {
namespace {

using LocalMemory = std::unique_ptr<void, decltype(&LocalFree)>;
using OwnedHandle = std::unique_ptr<void, decltype(&CloseHandle)>;

void require(BOOL done) {
    if (done == FALSE) throw std::system_error{static_cast<int>(GetLastError()), std::system_category()};
}

// It names the user, because the owner of what an elevated program makes is the administrators' group.
LocalMemory access_for_this_user_alone() {
    HANDLE token = nullptr;
    require(OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token));
    const OwnedHandle token_owner{token, &CloseHandle};
    struct {
        TOKEN_USER user;
        BYTE room_for_id[SECURITY_MAX_SID_SIZE];
    } answer{};
    DWORD size = 0;
    require(GetTokenInformation(token, TokenUser, &answer, sizeof answer, &size));
    wchar_t* id = nullptr;
    require(ConvertSidToStringSidW(answer.user.User.Sid, &id));
    const LocalMemory id_owner{id, &LocalFree};

    const std::wstring inherit_nothing_and_allow = std::wstring{L"D:P(A;;FA;;;"} + id + L")";
    PSECURITY_DESCRIPTOR access = nullptr;
    require(ConvertStringSecurityDescriptorToSecurityDescriptorW(inherit_nothing_and_allow.c_str(),
                                                                 SDDL_REVISION_1, &access, nullptr));
    return {access, &LocalFree};
}

void write_new_private_file(const std::filesystem::path& file, std::string_view text) {
    const LocalMemory access = access_for_this_user_alone();
    SECURITY_ATTRIBUTES security{sizeof security, access.get(), FALSE};
    const HANDLE handle =
        CreateFileW(file.c_str(), GENERIC_WRITE, 0, &security, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr);
    require(handle != INVALID_HANDLE_VALUE);
    const OwnedHandle owner{handle, &CloseHandle};
    DWORD written = 0;
    require(WriteFile(handle, text.data(), static_cast<DWORD>(text.size()), &written, nullptr));
    require(FlushFileBuffers(handle));
}

}  // namespace

std::error_code socket_error() {
    // Not every standard library knows that these two are the errors that we look for.
    const int error = WSAGetLastError();
    if (error == WSAEWOULDBLOCK) return std::make_error_code(std::errc::operation_would_block);
    if (error == WSAEADDRINUSE) return std::make_error_code(std::errc::address_in_use);
    return {error, std::system_category()};
}

void clear_socket_error() {
    WSASetLastError(0);
}

// Or each datagram sent to a player who has gone would fail a later receive, with WSAECONNRESET.
void prepare_socket(UdpSocket::Handle socket) {
    BOOL report = FALSE;
    DWORD unused = 0;
    WSAIoctl(static_cast<SOCKET>(socket), SIO_UDP_CONNRESET, &report, sizeof report, nullptr, 0, &unused,
             nullptr, nullptr);
}

// It may be a millisecond late: starting ENet sets the system's timer to that step. Ctrl+C does not end it.
void wait_for_datagram(std::initializer_list<UdpSocket::Handle> sockets, Time deadline) {
    std::vector<WSAPOLLFD> watched;
    for (const UdpSocket::Handle socket : sockets)
        watched.push_back({.fd = static_cast<SOCKET>(socket), .events = POLLRDNORM});
    WSAPoll(watched.data(), static_cast<ULONG>(watched.size()), milliseconds_until(deadline));
}

std::vector<Interface> network_interfaces() {
    constexpr ULONG skipped = GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
    std::vector<IP_ADAPTER_ADDRESSES> space;
    ULONG bytes = 0;
    ULONG result = ERROR_BUFFER_OVERFLOW;
    while (result == ERROR_BUFFER_OVERFLOW) {
        space.resize(bytes / sizeof(IP_ADAPTER_ADDRESSES) + 1);
        result = GetAdaptersAddresses(AF_INET, skipped, nullptr, space.data(), &bytes);
    }
    if (result != ERROR_SUCCESS) return {};

    std::vector<Interface> interfaces;
    for (const auto* adapter = space.data(); adapter != nullptr; adapter = adapter->Next) {
        if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK) continue;
        const bool shared =
            adapter->IfType == IF_TYPE_ETHERNET_CSMACD || adapter->IfType == IF_TYPE_IEEE80211;
        for (const auto* entry = adapter->FirstUnicastAddress; entry != nullptr; entry = entry->Next) {
            const auto* address = reinterpret_cast<const sockaddr_in*>(entry->Address.lpSockaddr);
            Interface& found = interfaces.emplace_back(Interface{address->sin_addr.s_addr});
            if (shared && entry->OnLinkPrefixLength < 32)
                found.broadcast_ip = found.ip | htonl(0xFFFFFFFF >> entry->OnLinkPrefixLength);
        }
    }
    return interfaces;
}

void replace_private_file(const std::filesystem::path& file, std::string_view text) {
    // A symbolic link stays one.
    const auto target = std::filesystem::weakly_canonical(std::filesystem::absolute(file));
    std::filesystem::create_directories(target.parent_path());
    const auto draft = std::filesystem::path{target} += "." + std::to_string(std::random_device{}());
    try {
        write_new_private_file(draft, text);
        require(
            MoveFileExW(draft.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
    } catch (const std::system_error&) {
        DeleteFileW(draft.c_str());
        throw;
    }
}

}  // namespace bankshot
