// The nodes of an ordered tree, and the two ways to walk over them.
#ifndef GRIDPROOF_TREE_ITERATORS_H
#define GRIDPROOF_TREE_ITERATORS_H

#include <gridproof/treap.h>

#include <iterator>
#include <type_traits>
#include <utility>

namespace gridproof {

template <class Value, class Metadata>
struct TreeNode : Link {
    explicit TreeNode(const Value& value) : value(value) {}
    Value value;
    Metadata metadata{};
};

// Walks in the order of the keys, or against it. `Value` is const where it may not be changed.
template <class Node, class Value, bool Forward>
struct TreeIterator {
    using iterator_category = std::bidirectional_iterator_tag;
    using value_type = std::remove_const_t<Value>;
    using difference_type = std::ptrdiff_t;
    using pointer = Value*;
    using reference = Value&;

    Link* m_p_nd;  // GCC's name, which some programs use

    TreeIterator(Link* link = nullptr) : m_p_nd(link) {}
    template <class Other, bool Way, class = std::enable_if_t<std::is_convertible_v<Other*, Value*>>>
    TreeIterator(const TreeIterator<Node, Other, Way>& other) : m_p_nd(other.m_p_nd) {}

    Value& operator*() const { return static_cast<Node*>(m_p_nd)->value; }
    Value* operator->() const { return &**this; }
    TreeIterator& operator++() { return *this = m_p_nd->neighbour(Forward); }
    TreeIterator& operator--() { return *this = m_p_nd->neighbour(!Forward); }
    TreeIterator operator++(int) { return std::exchange(*this, m_p_nd->neighbour(Forward)); }
    TreeIterator operator--(int) { return std::exchange(*this, m_p_nd->neighbour(!Forward)); }

    template <class Other, bool Way>
    bool operator==(const TreeIterator<Node, Other, Way>& other) const {
        return m_p_nd == other.m_p_nd;
    }
    template <class Other, bool Way>
    bool operator!=(const TreeIterator<Node, Other, Way>& other) const {
        return m_p_nd != other.m_p_nd;
    }
};

// Walks down from the root, for a program that keeps its own metadata in the nodes.
template <class Node, class Value>
struct NodeIterator {
    using value_type = TreeIterator<Node, Value, true>;
    using reference = value_type;
    using const_reference = value_type;

    Link* m_p_nd;

    NodeIterator(Link* link = nullptr) : m_p_nd(link) {}
    template <class Other>
    NodeIterator(const NodeIterator<Node, Other>& other) : m_p_nd(other.m_p_nd) {}

    value_type operator*() const { return m_p_nd; }
    NodeIterator get_l_child() const { return m_p_nd->child[0]; }
    NodeIterator get_r_child() const { return m_p_nd->child[1]; }
    const auto& get_metadata() const { return static_cast<Node*>(m_p_nd)->metadata; }

    template <class Other>
    bool operator==(const NodeIterator<Node, Other>& other) const {
        return m_p_nd == other.m_p_nd;
    }
    template <class Other>
    bool operator!=(const NodeIterator<Node, Other>& other) const {
        return m_p_nd != other.m_p_nd;
    }
};

}  // namespace gridproof

#endif
