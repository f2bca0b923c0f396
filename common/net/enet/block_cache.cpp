#include "common/net/enet/block_cache.hpp"

#include <cstdlib>
#include <new>
#include <vector>

namespace bankshot {
namespace {

// Enough for ENet's records of a datagram, and for a usual snapshot or batch of inputs.
constexpr std::size_t small_block_bytes = 128;
// Both directions of one tick on the fullest server: 2.5 MB.
// AddressSanitizer can only see a use after free if the block is really freed.
#ifdef __SANITIZE_ADDRESS__
constexpr std::size_t max_cached_blocks = 1;
#else
constexpr std::size_t max_cached_blocks = 16384;
#endif

struct alignas(std::max_align_t) BlockHeader {
    bool is_small;
};

struct BlockCache {
    ~BlockCache() {
        for (BlockHeader* block : blocks) std::free(block);
    }

    std::vector<BlockHeader*> blocks;
};

thread_local BlockCache block_cache;

}  // namespace

void* allocate_block(std::size_t size) {
    std::vector<BlockHeader*>& blocks = block_cache.blocks;
    const bool is_small = size <= small_block_bytes;
    if (is_small && !blocks.empty()) {
        BlockHeader* const block = blocks.back();
        blocks.pop_back();
        return block + 1;
    }
    void* const memory = std::malloc(sizeof(BlockHeader) + (is_small ? small_block_bytes : size));
    return memory != nullptr ? new (memory) BlockHeader{is_small} + 1 : nullptr;
}

void free_block(void* block) {
    if (block == nullptr) return;
    BlockHeader* const header = static_cast<BlockHeader*>(block) - 1;
    std::vector<BlockHeader*>& blocks = block_cache.blocks;
    header->is_small&& blocks.size() < max_cached_blocks ? blocks.push_back(header) : std::free(header);
}

}  // namespace bankshot
