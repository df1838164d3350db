// GCC's priority queue, whose items can be changed or erased through the handle that `push` gives.
#ifndef GRIDPROOF_PB_DS_PRIORITY_QUEUE_HPP
#define GRIDPROOF_PB_DS_PRIORITY_QUEUE_HPP

#include <ext/pb_ds/tag_and_trait.hpp>
#include <functional>
#include <set>

namespace __gnu_pbds {

// The items are in a multiset. Its nodes are moved and never copied, which keeps handles valid.
template <class Value, class Compare = std::less<Value>, class Tag = pairing_heap_tag,
          class Allocator = std::allocator<char>>
class priority_queue {
    // GCC takes a comparison that isn't const.
    struct Before {
        mutable Compare compare;
        bool operator()(const Value& a, const Value& b) const { return compare(a, b); }
    };
    using Items = std::multiset<Value, Before>;
    Items items_;

  public:
    using value_type = Value;
    using size_type = std::size_t;
    using iterator = typename Items::const_iterator;
    using const_iterator = iterator;

    struct point_iterator {
        iterator place{};
        point_iterator(std::nullptr_t = nullptr) {}
        point_iterator(iterator place) : place(place) {}
        const Value& operator*() const { return *place; }
        const Value* operator->() const { return &*place; }
        bool operator==(const point_iterator& other) const { return place == other.place; }
        bool operator!=(const point_iterator& other) const { return place != other.place; }
    };
    using point_const_iterator = point_iterator;

    priority_queue() = default;
    priority_queue(const Compare& compare) : items_(Before{compare}) {}
    template <class Iterator>
    priority_queue(Iterator first, Iterator last, const Compare& compare = Compare())
        : items_(first, last, Before{compare}) {}

    size_type size() const { return items_.size(); }
    bool empty() const { return items_.empty(); }
    iterator begin() const { return items_.begin(); }
    iterator end() const { return items_.end(); }
    const Value& top() const { return *items_.rbegin(); }

    point_iterator push(const Value& value) { return items_.insert(value); }
    void pop() { items_.erase(std::prev(items_.end())); }
    void erase(point_iterator item) { items_.erase(item.place); }
    void clear() { items_.clear(); }
    void swap(priority_queue& other) { items_.swap(other.items_); }

    void modify(point_iterator item, const Value& value) {
        auto node = items_.extract(item.place);
        node.value() = value;
        items_.insert(std::move(node));
    }

    // The smaller queue goes into the larger, so an item is moved O(log n) times in all.
    void join(priority_queue& other) {
        if (size() < other.size()) swap(other);
        items_.merge(other.items_);
    }

    template <class Predicate>
    void split(Predicate is_moved, priority_queue& other) {
        other.clear();
        for (iterator at = begin(); at != end();) {
            const iterator item = at++;
            if (is_moved(*item)) other.items_.insert(items_.extract(item));
        }
    }

    template <class Predicate>
    size_type erase_if(Predicate is_unwanted) {
        priority_queue unwanted(items_.key_comp().compare);
        split(is_unwanted, unwanted);
        return unwanted.size();
    }
};

}  // namespace __gnu_pbds

#endif
