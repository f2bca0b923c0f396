#include "common/net/webrtc/sctp.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <unordered_set>
#include <utility>

// Without this, usrsctp makes macros of the integer types under MinGW.
#define SCTP_STDINT_INCLUDE <stdint.h>
#include <usrsctp.h>

#include "common/net/browser_frames.hpp"

namespace bankshot {
namespace {

constexpr std::uint16_t sctp_port = 5000;
constexpr std::uint32_t binary_payload = 53;  // WebRTC's identifier for it
constexpr std::uint8_t heartbeat_answer_chunk = 5;

constexpr std::size_t sctp_header_bytes = 12;
constexpr std::size_t checksum_offset = 8;
constexpr std::size_t chunk_header_bytes = 4;

// With DTLS around it this makes 1,200 bytes, which every path carries.
constexpr std::size_t max_packet_bytes = 1163;
// 1,132 would fit, but usrsctp 0.9.5 makes its segments 20 bytes larger than it is asked to.
constexpr std::uint32_t max_segment_bytes = 1112;
constexpr std::uint32_t pretended_packet_bytes = 16000;

constexpr int send_buffer_bytes = 256 * 1024;
constexpr int receive_buffer_bytes = 64 * 1024;

// Resends come quickly and never give up: the listener decides when a silent link is over.
constexpr sctp_rtoinfo resend_ms{.srto_initial = 300, .srto_max = 400, .srto_min = 200};
constexpr std::uint16_t endless_resends = 1000;

constexpr std::chrono::milliseconds timer_step{10};

// A timer may still name an association that has gone.
std::unordered_set<void*> living_associations;
std::optional<Time> timers_run;

template <typename Value>
void set_option(struct socket* on, int level, int name, const Value& value) {
    usrsctp_setsockopt(on, level, name, &value, sizeof value);
}

sockaddr_conn address_of(void* association) {
    sockaddr_conn address{};
    address.sconn_family = AF_CONN;
    address.sconn_port = htons(sctp_port);
    address.sconn_addr = association;
    return address;
}

}  // namespace

std::unique_lock<std::recursive_mutex> lock_sctp() {
    static std::recursive_mutex mutex;
    return std::unique_lock{mutex};
}

void run_sctp_timers() {
    // The real time, which usrsctp also reads by itself.
    const Time now = Clock::now();
    if (!timers_run || now < *timers_run + timer_step) return;
    const auto passed = std::chrono::floor<std::chrono::milliseconds>(now - *timers_run);
    *timers_run += passed;
    usrsctp_handle_timers(static_cast<std::uint32_t>(std::min<std::int64_t>(passed.count(), 1000)));
}

void split_sctp_packet(ByteView packet, const SendBytes& send) {
    if (packet.size() < sctp_header_bytes) return;
    std::array<std::uint8_t, max_packet_bytes> part;
    std::ranges::copy(packet.first(sctp_header_bytes), part.begin());
    std::size_t size = sctp_header_bytes;
    const auto finish_part = [&] {
        if (size == sctp_header_bytes) return;
        std::memset(&part[checksum_offset], 0, sizeof(std::uint32_t));
        const std::uint32_t checksum = usrsctp_crc32c(part.data(), size);
        std::memcpy(&part[checksum_offset], &checksum, sizeof checksum);
        send({part.data(), std::exchange(size, sctp_header_bytes)});
    };
    for (ByteView rest = packet.subspan(sctp_header_bytes); rest.size() >= chunk_header_bytes;) {
        const std::size_t padded = ((std::size_t{rest[2]} << 8 | rest[3]) + 3) / 4 * 4;
        if (padded == 0 || padded > rest.size()) break;
        if (size + padded > part.size()) finish_part();
        if (size + padded <= part.size()) {
            std::ranges::copy(rest.first(padded), &part[size]);
            size += padded;
        }
        rest = rest.subspan(padded);
    }
    finish_part();
}

SctpAssociation::SctpAssociation(SendBytes send_packet) : send_packet_{std::move(send_packet)} {
    if (!timers_run) {
        timers_run = Clock::now();
        usrsctp_init_nothreads(0, on_packet, nullptr);
        // DTLS has checked what comes, and what leaves is summed after it is split.
        usrsctp_enable_crc32c_offload();
        // What a data channel does not need, a peer cannot reach.
        usrsctp_sysctl_set_sctp_ecn_enable(0);
        usrsctp_sysctl_set_sctp_auto_asconf(0);
        usrsctp_sysctl_set_sctp_asconf_enable(0);
        usrsctp_sysctl_set_sctp_auth_enable(0);
    }
    living_associations.insert(this);
    usrsctp_register_address(this);
    socket_ = usrsctp_socket(AF_CONN, SOCK_STREAM, IPPROTO_SCTP, nullptr, nullptr, 0, nullptr);
    ended_ = socket_ == nullptr;
    if (ended_) return;
    usrsctp_set_non_blocking(socket_, 1);
    set_option(socket_, SOL_SOCKET, SO_LINGER, linger{1, 0});
    set_option(socket_, SOL_SOCKET, SO_SNDBUF, send_buffer_bytes);
    set_option(socket_, SOL_SOCKET, SO_RCVBUF, receive_buffer_bytes);
    set_option(socket_, IPPROTO_SCTP, SCTP_NODELAY, 1);
    set_option(socket_, IPPROTO_SCTP, SCTP_MAX_BURST, sctp_assoc_value{SCTP_FUTURE_ASSOC, 0});
    set_option(socket_, IPPROTO_SCTP, SCTP_MAXSEG, sctp_assoc_value{SCTP_FUTURE_ASSOC, max_segment_bytes});
    set_option(socket_, IPPROTO_SCTP, SCTP_RTOINFO, resend_ms);
    set_option(socket_, IPPROTO_SCTP, SCTP_ASSOCINFO, sctp_assocparams{.sasoc_asocmaxrxt = endless_resends});
    set_option(socket_, IPPROTO_SCTP, SCTP_INITMSG,
               sctp_initmsg{.sinit_num_ostreams = 2,
                            .sinit_max_instreams = 2,
                            .sinit_max_attempts = endless_resends,
                            .sinit_max_init_timeo = resend_ms.srto_max});
    // Set before the first window is worked out from it, and again once there is a path.
    sctp_paddrparams first_path{};
    first_path.spp_flags = SPP_PMTUD_DISABLE;
    first_path.spp_pathmtu = pretended_packet_bytes;
    set_option(socket_, IPPROTO_SCTP, SCTP_PEER_ADDR_PARAMS, first_path);
    sockaddr_conn address = address_of(this);
    usrsctp_bind(socket_, reinterpret_cast<sockaddr*>(&address), sizeof address);
    usrsctp_connect(socket_, reinterpret_cast<sockaddr*>(&address), sizeof address);
    set_path(SPP_PMTUD_DISABLE | SPP_HB_DISABLE);
}

SctpAssociation::~SctpAssociation() {
    if (socket_ != nullptr) usrsctp_close(socket_);
    usrsctp_deregister_address(this);
    living_associations.erase(this);
}

int SctpAssociation::on_packet(void* association, void* bytes, std::size_t size, std::uint8_t /*service*/,
                               std::uint8_t /*whole*/) {
    if (living_associations.contains(association)) {
        split_sctp_packet({static_cast<const std::uint8_t*>(bytes), size},
                          static_cast<SctpAssociation*>(association)->send_packet_);
    }
    return 0;
}

void SctpAssociation::set_path(std::uint32_t flags) {
    sctp_paddrparams path{};
    const sockaddr_conn address = address_of(this);
    std::memcpy(&path.spp_address, &address, sizeof address);
    path.spp_flags = flags;
    path.spp_pathmtu = pretended_packet_bytes;
    path.spp_pathmaxrxt = endless_resends;
    set_option(socket_, IPPROTO_SCTP, SCTP_PEER_ADDR_PARAMS, path);
}

void SctpAssociation::receive(ByteView packet, Time now, const SendBytes& deliver) {
    if (ended_ || packet.size() <= sctp_header_bytes) return;
    if (packet[sctp_header_bytes] == heartbeat_answer_chunk && heartbeat_sent_)
        round_trip_s_ = seconds_between(*std::exchange(heartbeat_sent_, std::nullopt), now);
    usrsctp_conninput(this, packet.data(), packet.size(), 0);
    while (!ended_) {
        std::array<std::uint8_t, max_frame_bytes> message;
        sctp_rcvinfo info{};
        socklen_t info_size = sizeof info;
        unsigned info_kind = 0;
        int flags = 0;
        const auto size = usrsctp_recvv(socket_, message.data(), message.size(), nullptr, nullptr, &info,
                                        &info_size, &info_kind, &flags);
        if (size < 0 && (errno == EWOULDBLOCK || errno == ENOTCONN)) return;
        // A message without its end is over the limit.
        ended_ = size <= 0 || (flags & MSG_EOR) == 0;
        if (!ended_) deliver({message.data(), static_cast<std::size_t>(size)});
    }
}

bool SctpAssociation::send(ByteView message, bool reliable) {
    if (ended_) return true;
    sctp_sendv_spa how{};
    how.sendv_flags = SCTP_SEND_SNDINFO_VALID;
    how.sendv_sndinfo.snd_ppid = htonl(binary_payload);
    if (!reliable) {
        how.sendv_flags |= SCTP_SEND_PRINFO_VALID;
        how.sendv_sndinfo.snd_sid = 1;
        how.sendv_sndinfo.snd_flags = SCTP_UNORDERED;
        how.sendv_prinfo.pr_policy = SCTP_PR_SCTP_RTX;
    }
    return usrsctp_sendv(socket_, message.data(), message.size(), nullptr, 0, &how, sizeof how,
                         SCTP_SENDV_SPA, 0) >= 0;
}

void SctpAssociation::measure_round_trip(Time now) {
    if (ended_) return;
    heartbeat_sent_ = now;
    set_path(SPP_HB_DEMAND);
}

}  // namespace bankshot
