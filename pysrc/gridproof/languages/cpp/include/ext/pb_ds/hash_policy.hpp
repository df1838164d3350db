// GCC's two hash tables, on top of the standard ones. The policies that tune them are accepted
// and ignored, because they change only the speed and the order of the keys.
#ifndef GRIDPROOF_PB_DS_HASH_HPP
#define GRIDPROOF_PB_DS_HASH_HPP

#include <ext/pb_ds/tag_and_trait.hpp>
#include <unordered_map>
#include <unordered_set>

namespace gridproof {

struct Ignored {
    template <class... Settings>
    Ignored(const Settings&...) {}
};

// GCC takes a hash function that isn't const, or that returns any kind of integer.
template <class Key, class Hash>
struct LenientHash {
    mutable Hash hash;
    std::size_t operator()(const Key& key) const { return static_cast<std::size_t>(hash(key)); }
};

template <class Key, class Mapped, class Hash, class Equal>
using StandardTable =
    std::conditional_t<std::is_same_v<Mapped, __gnu_pbds::null_type>,
                       std::unordered_set<Key, LenientHash<Key, Hash>, Equal>,
                       std::unordered_map<Key, Mapped, LenientHash<Key, Hash>, Equal>>;

template <class Key, class Mapped, class Hash, class Equal>
class HashTable : public StandardTable<Key, Mapped, Hash, Equal> {
    using Table = StandardTable<Key, Mapped, Hash, Equal>;

  public:
    using mapped_type = Mapped;
    using point_iterator = typename Table::iterator;
    using point_const_iterator = typename Table::const_iterator;

    HashTable() = default;
    HashTable(const Hash& hash, const Equal& equal = Equal(), Ignored = {}, Ignored = {},
              Ignored = {})
        : Table(0, {hash}, equal) {}
    template <class Iterator, class = typename std::iterator_traits<Iterator>::value_type>
    HashTable(Iterator first, Iterator last) : Table(first, last) {}

    Mapped& operator[](const Key& key) {
        if constexpr (std::is_same_v<Mapped, __gnu_pbds::null_type>) {
            static Mapped nothing;
            this->insert(key);
            return nothing;
        } else {
            return Table::operator[](key);
        }
    }

    bool erase(const Key& key) { return Table::erase(key); }

    template <class Predicate>
    std::size_t erase_if(Predicate is_unwanted) {
        const std::size_t old_size = this->size();
        for (auto at = this->begin(); at != this->end();) {
            at = is_unwanted(*at) ? Table::erase(at) : std::next(at);
        }
        return old_size - this->size();
    }

    template <class Iterator>
    void copy_from_range(Iterator first, Iterator last) {
        this->insert(first, last);
    }

    // GCC's table shrinks when it is cleared, so clearing it again is quick.
    void clear() { Table(0, this->hash_function(), this->key_eq()).swap(*this); }
    void resize(std::size_t slots) { this->rehash(slots); }
    std::size_t get_actual_size() const { return this->bucket_count(); }
};

}  // namespace gridproof

namespace __gnu_pbds {

template <class Size = std::size_t>
using direct_mask_range_hashing = gridproof::Ignored;
template <class Size = std::size_t>
using direct_mod_range_hashing = gridproof::Ignored;
template <class Size = std::size_t>
using linear_probe_fn = gridproof::Ignored;
template <class Size = std::size_t>
using quadratic_probe_fn = gridproof::Ignored;
template <class Size = std::size_t>
using hash_exponential_size_policy = gridproof::Ignored;
using hash_prime_size_policy = gridproof::Ignored;
template <bool IsOpen = false, class Size = std::size_t>
using hash_load_check_resize_trigger = gridproof::Ignored;
template <bool IsOpen = false, class Size = std::size_t>
using cc_hash_max_collision_check_resize_trigger = gridproof::Ignored;
template <class Sizes = void, class Trigger = void, bool IsOpen = false, class Size = std::size_t>
using hash_standard_resize_policy = gridproof::Ignored;

template <class Key, class Mapped, class Hash = std::hash<Key>, class Equal = std::equal_to<Key>,
          class Ranging = void, class Probing = void, class Resizing = void,
          bool StoresHash = false, class Allocator = void>
struct gp_hash_table : gridproof::HashTable<Key, Mapped, Hash, Equal> {
    using gridproof::HashTable<Key, Mapped, Hash, Equal>::HashTable;
};

template <class Key, class Mapped, class Hash = std::hash<Key>, class Equal = std::equal_to<Key>,
          class Ranging = void, class Resizing = void, bool StoresHash = false,
          class Allocator = void>
struct cc_hash_table : gridproof::HashTable<Key, Mapped, Hash, Equal> {
    using gridproof::HashTable<Key, Mapped, Hash, Equal>::HashTable;
};

}  // namespace __gnu_pbds

#endif
