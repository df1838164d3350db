// The links of a treap, apart from its keys. Each operation takes O(log n) expected time.
#ifndef GRIDPROOF_TREAP_H
#define GRIDPROOF_TREAP_H

#include <cstddef>
#include <cstdint>

namespace gridproof {

// A tree's head has no parent, and the root is its left child. So the head follows the last node.
struct Link {
    Link* parent = nullptr;
    Link* child[2] = {nullptr, nullptr};
    std::size_t count = 1;
    std::uint32_t priority = 0;

    bool side() const { return parent->child[1] == this; }

    void adopt(bool side, Link* node) {
        child[side] = node;
        if (node) node->parent = this;
    }

    Link* outermost(bool side) {
        Link* node = this;
        while (node->child[side]) node = node->child[side];
        return node;
    }

    // The next node if `forward`, or else the one before. Past either end it is the head.
    Link* neighbour(bool forward) {
        if (child[forward]) return child[forward]->outermost(!forward);
        Link* node = this;
        while (node->parent && node->side() == forward) node = node->parent;
        return node->parent ? node->parent : node;
    }

    // Takes the place of its parent, which becomes its child.
    void rotate_up() {
        Link* above = parent;
        const bool from = side();
        above->parent->adopt(above->side(), this);
        above->adopt(from, child[!from]);
        adopt(!from, above);
    }
};

inline std::size_t count_of(const Link* node) { return node ? node->count : 0; }

// The same numbers in every run, so that a program's runs can be repeated.
inline std::uint32_t next_priority() {
    static std::uint64_t state = 1;
    state = state * 6364136223846793005ULL + 1442695040888963407ULL;
    return static_cast<std::uint32_t>(state >> 32);
}

}  // namespace gridproof

#endif
