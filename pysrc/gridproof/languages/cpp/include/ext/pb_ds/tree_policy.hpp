// GCC's ordered tree, which can find a key's rank and the key of a rank.
#ifndef GRIDPROOF_PB_DS_TREE_HPP
#define GRIDPROOF_PB_DS_TREE_HPP

#include <gridproof/tree_iterators.h>

#include <ext/pb_ds/tag_and_trait.hpp>
#include <functional>
#include <memory>

namespace __gnu_pbds {

template <class ConstNodeIterator, class NodeIterator, class Compare, class Allocator>
struct null_node_update {
    using metadata_type = null_type;
    void operator()(NodeIterator, ConstNodeIterator) const {}
};

template <class ConstNodeIterator, class NodeIterator, class Compare, class Allocator>
struct tree_order_statistics_node_update {
    using metadata_type = std::size_t;
    void operator()(NodeIterator node, ConstNodeIterator) const {
        const_cast<std::size_t&>(node.get_metadata()) = node.m_p_nd->count;
    }
};

}  // namespace __gnu_pbds

namespace gridproof {

template <class Key, class Mapped, class Compare,
          template <class, class, class, class> class Update, class Allocator>
struct TreeTypes {
    static constexpr bool is_set = std::is_same_v<Mapped, __gnu_pbds::null_type>;
    using Value = std::conditional_t<is_set, Key, std::pair<const Key, Mapped>>;
    using Open = std::conditional_t<is_set, const Value, Value>;

    // The policy names the metadata that the node holds, and is itself given the node's iterators.
    struct Node;
    using Policy = Update<NodeIterator<Node, const Value>, NodeIterator<Node, Open>, Compare, Allocator>;
    struct Node : TreeNode<Value, typename Policy::metadata_type> {
        using TreeNode<Value, typename Policy::metadata_type>::TreeNode;
    };
};

}  // namespace gridproof

namespace __gnu_pbds {

// Programs pass `less_equal` to keep equal keys. That works only if every search asks `Compare`
// the same questions as GCC's does, so don't turn a comparison round.
template <class Key, class Mapped, class Compare = std::less<Key>, class Tag = rb_tree_tag,
          template <class, class, class, class> class Update = null_node_update,
          class Allocator = std::allocator<char>>
class tree : public gridproof::TreeTypes<Key, Mapped, Compare, Update, Allocator>::Policy {
    using Types = gridproof::TreeTypes<Key, Mapped, Compare, Update, Allocator>;
    using Link = gridproof::Link;
    using Node = typename Types::Node;
    using Open = typename Types::Open;

  public:
    using key_type = Key;
    using mapped_type = Mapped;
    using value_type = typename Types::Value;
    using reference = Open&;
    using const_reference = const value_type&;
    using key_const_reference = const Key&;
    using size_type = std::size_t;
    using difference_type = std::ptrdiff_t;
    using cmp_fn = Compare;
    using node_update = typename Types::Policy;
    using iterator = gridproof::TreeIterator<Node, Open, true>;
    using const_iterator = gridproof::TreeIterator<Node, const value_type, true>;
    using reverse_iterator = gridproof::TreeIterator<Node, Open, false>;
    using const_reverse_iterator = gridproof::TreeIterator<Node, const value_type, false>;
    using point_iterator = iterator;
    using point_const_iterator = const_iterator;
    using node_iterator = gridproof::NodeIterator<Node, Open>;
    using node_const_iterator = gridproof::NodeIterator<Node, const value_type>;

    tree() = default;
    tree(const Compare& compare) : before_(compare) {}
    template <class Iterator>
    tree(Iterator first, Iterator last, const Compare& compare = Compare()) : before_(compare) {
        copy_from_range(first, last);
    }
    tree(const tree& other) : node_update(other), before_(other.before_) {
        plant(copied(other.root()));
    }
    tree& operator=(const tree& other) {
        tree(other).swap(*this);
        return *this;
    }
    ~tree() { clear(); }

    size_type size() const { return gridproof::count_of(root()); }
    size_type max_size() const { return size_type(-1) / sizeof(Node); }
    bool empty() const { return !root(); }
    Compare& get_cmp_fn() { return before_; }
    const Compare& get_cmp_fn() const { return before_; }

    iterator begin() { return head_.outermost(0); }
    iterator end() { return &head_; }
    const_iterator begin() const { return head_.outermost(0); }
    const_iterator end() const { return &head_; }
    reverse_iterator rbegin() { return head_.neighbour(false); }
    reverse_iterator rend() { return &head_; }
    const_reverse_iterator rbegin() const { return head_.neighbour(false); }
    const_reverse_iterator rend() const { return &head_; }
    node_iterator node_begin() { return root(); }
    node_iterator node_end() { return nullptr; }
    node_const_iterator node_begin() const { return root(); }
    node_const_iterator node_end() const { return nullptr; }

    iterator lower_bound(const Key& key) { return lower(key); }
    iterator upper_bound(const Key& key) { return upper(key); }
    iterator find(const Key& key) { return found(key); }
    iterator find_by_order(size_type rank) { return ranked(rank); }
    const_iterator lower_bound(const Key& key) const { return lower(key); }
    const_iterator upper_bound(const Key& key) const { return upper(key); }
    const_iterator find(const Key& key) const { return found(key); }
    const_iterator find_by_order(size_type rank) const { return ranked(rank); }

    size_type order_of_key(const Key& key) const {
        size_type rank = 0;
        for (Link* node = root(); node;) {
            const bool is_passed = !before_(key, key_of(node)) && before_(key_of(node), key);
            if (is_passed) rank += gridproof::count_of(node->child[0]) + 1;
            node = node->child[is_passed];
        }
        return rank;
    }

    std::pair<iterator, bool> insert(const value_type& value) {
        Link* next = lower(key_in(value));
        if (next != &head_ && !before_(key_in(value), key_of(next))) return {next, false};
        Link* node = new Node(value);
        node->priority = gridproof::next_priority();
        if (next->child[0]) {
            next->child[0]->outermost(1)->adopt(1, node);
        } else {
            next->adopt(0, node);
        }
        while (node->parent != &head_ && node->parent->priority < node->priority) {
            Link* lowered = node->parent;
            node->rotate_up();
            refresh(lowered);
        }
        refresh_upwards(node);
        return {node, true};
    }

    template <class Iterator>
    void copy_from_range(Iterator first, Iterator last) {
        for (; first != last; ++first) insert(*first);
    }

    Mapped& operator[](const Key& key) {
        if constexpr (Types::is_set) {
            static null_type nothing;
            insert(key);
            return nothing;
        } else {
            return insert({key, Mapped()}).first->second;
        }
    }

    bool erase(const Key& key) { return remove(found(key)); }

    template <class Value, bool Forward>
    auto erase(gridproof::TreeIterator<Node, Value, Forward> place) {
        if (place.m_p_nd != &head_) remove((place++).m_p_nd);
        return place;
    }

    template <class Predicate>
    size_type erase_if(Predicate is_unwanted) {
        const size_type old_size = size();
        for (iterator at = begin(); at != end();) at = is_unwanted(*at) ? erase(at) : std::next(at);
        return old_size - size();
    }

    void clear() {
        destroy(root());
        plant(nullptr);
    }

    void swap(tree& other) {
        Link* mine = root();
        plant(other.root());
        other.plant(mine);
        if constexpr (std::is_swappable_v<Compare>) std::swap(before_, other.before_);
    }

    // Moves the keys that come after `key` into `other`, which is emptied first.
    void split(const Key& key, tree& other) {
        other.clear();
        const auto [low, high] = parted(root(), key);
        plant(low);
        other.plant(high);
    }

    // Takes all the keys of `other`, which must all come before ours or all after them.
    void join(tree& other) {
        if (empty() || other.empty() || precedes(other)) {
            plant(merged(root(), other.root()));
        } else if (other.precedes(*this)) {
            plant(merged(other.root(), root()));
        } else {
            throw join_error();
        }
        other.plant(nullptr);
    }

  private:
    mutable Link head_;
    mutable Compare before_{};

    static const Key& key_in(const value_type& value) {
        if constexpr (Types::is_set) {
            return value;
        } else {
            return value.first;
        }
    }
    static const Key& key_of(Link* node) { return key_in(static_cast<Node*>(node)->value); }

    Link* root() const { return head_.child[0]; }
    void plant(Link* node) { head_.adopt(0, node); }

    bool precedes(const tree& other) const {
        return before_(key_of(root()->outermost(1)), key_of(other.root()->outermost(0)));
    }

    template <class Predicate>
    Link* first_where(Predicate holds) const {
        Link* first = &head_;
        for (Link* node = root(); node;) {
            const bool is_met = holds(key_of(node));
            if (is_met) first = node;
            node = node->child[!is_met];
        }
        return first;
    }
    Link* lower(const Key& key) const {
        return first_where([&](const Key& held) { return !before_(held, key); });
    }
    Link* upper(const Key& key) const {
        return first_where([&](const Key& held) { return before_(key, held); });
    }
    Link* found(const Key& key) const {
        Link* node = lower(key);
        return node != &head_ && before_(key, key_of(node)) ? &head_ : node;
    }

    Link* ranked(size_type rank) const {
        for (Link* node = root(); node;) {
            const size_type smaller = gridproof::count_of(node->child[0]);
            if (rank == smaller) return node;
            node = node->child[rank > smaller];
            if (rank > smaller) rank -= smaller + 1;
        }
        return &head_;
    }

    Link* refresh(Link* node) {
        node->count = gridproof::count_of(node->child[0]) + 1 + gridproof::count_of(node->child[1]);
        node_update::operator()(node_iterator(node), node_const_iterator());
        return node;
    }
    void refresh_upwards(Link* node) {
        for (; node != &head_; node = node->parent) refresh(node);
    }

    bool remove(Link* node) {
        if (node == &head_) return false;
        node->parent->adopt(node->side(), merged(node->child[0], node->child[1]));
        refresh_upwards(node->parent);
        delete static_cast<Node*>(node);
        return true;
    }

    Link* merged(Link* low, Link* high) {
        if (!low || !high) return low ? low : high;
        if (low->priority > high->priority) {
            low->adopt(1, merged(low->child[1], high));
            return refresh(low);
        }
        high->adopt(0, merged(low, high->child[0]));
        return refresh(high);
    }

    std::pair<Link*, Link*> parted(Link* node, const Key& key) {
        if (!node) return {};
        if (before_(key, key_of(node))) {
            const auto [low, high] = parted(node->child[0], key);
            node->adopt(0, high);
            return {low, refresh(node)};
        }
        const auto [low, high] = parted(node->child[1], key);
        node->adopt(1, low);
        return {refresh(node), high};
    }

    static Link* copied(Link* node) {
        if (!node) return nullptr;
        Link* copy = new Node(*static_cast<Node*>(node));
        for (bool side : {false, true}) copy->adopt(side, copied(node->child[side]));
        return copy;
    }

    static void destroy(Link* node) {
        if (!node) return;
        for (Link* child : node->child) destroy(child);
        delete static_cast<Node*>(node);
    }
};

}  // namespace __gnu_pbds

#endif
