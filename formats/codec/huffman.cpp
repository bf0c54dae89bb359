#include "formats/codec/huffman.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

namespace ww {
namespace {

constexpr std::uint16_t kFirstNodeBranch = 256;
constexpr std::uint16_t kRootNode = 254;

}  // namespace

HuffmanDictionary::HuffmanDictionary(const Nodes& nodes) : m_nodes(nodes) {
    // Breadth first, so that a byte with several codes gets its shortest.
    std::vector<std::pair<int, Bytes>> paths{{kRootNode, {}}};
    std::array<bool, 255> visited{};
    visited[kRootNode] = true;
    for (std::size_t next = 0; next < paths.size(); ++next) {
        for (const std::uint8_t bit : {0, 1}) {
            const int branch = m_nodes[paths[next].first][bit];
            Bytes code = paths[next].second;
            code.push_back(bit);
            const int node = branch - kFirstNodeBranch;
            if (node < 0 && m_codes[branch].empty())
                m_codes[branch] = std::move(code);
            else if (node >= 0 && node <= kRootNode && !std::exchange(visited[node], true))
                paths.emplace_back(node, std::move(code));
        }
    }
}

Result<HuffmanDictionary> HuffmanDictionary::read(ByteReader in) {
    Nodes nodes{};
    const auto bytes = in.bytes(sizeof nodes);
    if (!bytes)
        return in.errorAt(in.left(), fmt::format("the dictionary ends early: it needs {} bytes", sizeof nodes));
    for (std::size_t branch = 0; branch < nodes.size() * 2; ++branch)
        nodes[branch / 2][branch % 2] = wordAt(*bytes, branch * 2);

    // Nodes that the root does not reach may hold anything.
    std::vector<int> pending{kRootNode};
    std::set<int> reached{kRootNode};
    while (!pending.empty()) {
        const int node = pending.back();
        pending.pop_back();
        for (const int bit : {0, 1}) {
            const int child = nodes[node][bit] - kFirstNodeBranch;
            if (child > kRootNode)
                return in.errorAt(node * 4 + bit * 2, fmt::format("a branch leads to node {}, past the last", child));
            if (child >= 0 && reached.insert(child).second)
                pending.push_back(child);
        }
    }
    HuffmanDictionary dictionary(nodes);
    if (std::ranges::all_of(dictionary.m_codes, &Bytes::empty))
        return in.errorAt(kRootNode * 4, "the dictionary's branches go round in a circle and never reach a byte");
    return dictionary;
}

HuffmanDictionary HuffmanDictionary::build(const ByteCounts& counts) {
    std::set<std::pair<std::uint64_t, std::uint16_t>> lightest;
    for (std::uint16_t byte = 0; byte < 256; ++byte)
        lightest.emplace(std::max<std::uint64_t>(counts[byte], 1), byte);
    Nodes nodes{};
    for (std::uint16_t node = 0; node <= kRootNode; ++node) {
        std::uint64_t weight = 0;
        for (std::uint16_t& branch : nodes[node]) {
            weight += lightest.begin()->first;
            branch = lightest.begin()->second;
            lightest.erase(lightest.begin());
        }
        lightest.emplace(weight, kFirstNodeBranch + node);
    }
    return HuffmanDictionary(nodes);
}

Bytes HuffmanDictionary::toBytes() const {
    Bytes out;
    for (const auto& node : m_nodes) {
        appendNumber(out, node[0], 2);
        appendNumber(out, node[1], 2);
    }
    appendNumber(out, 0, 4);
    return out;
}

Bytes HuffmanDictionary::expand(ByteView stream, std::size_t maxBytes) const {
    Bytes out(std::min(maxBytes, stream.size() * 8));
    std::size_t done = 0;
    int node = kRootNode;
    for (std::size_t bit = 0; done < out.size() && bit < stream.size() * 8; ++bit) {
        const int branch = m_nodes[node][stream[bit / 8] >> bit % 8 & 1];
        node = branch - kFirstNodeBranch;
        if (node < 0) {
            out[done++] = static_cast<std::uint8_t>(branch);
            node = kRootNode;
        }
    }
    out.resize(done);
    return out;
}

Bytes HuffmanDictionary::compress(ByteView data) const {
    Bytes out(1);
    int usedBits = 0;
    for (const std::uint8_t byte : data) {
        for (const std::uint8_t bit : m_codes[byte]) {
            out.back() |= static_cast<std::uint8_t>(bit << usedBits);
            if (++usedBits == 8) {
                out.push_back(0);
                usedBits = 0;
            }
        }
    }
    return out;
}

}  // namespace ww
