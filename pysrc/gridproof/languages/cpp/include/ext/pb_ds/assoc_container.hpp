// GCC's ordered tree and hash tables.
#ifndef GRIDPROOF_PB_DS_CONTAINERS_HPP
#define GRIDPROOF_PB_DS_CONTAINERS_HPP

#include <ext/pb_ds/hash_policy.hpp>
#include <ext/pb_ds/tree_policy.hpp>
#include <string>

// Templates often give a name to a trie that they never use. These declarations allow that.
// A program that makes a trie doesn't build.
namespace __gnu_pbds {

template <class Text = std::string, int Least = 0, int Most = 0, bool IsReversed = false>
struct trie_string_access_traits;
template <class, class, class, class>
struct trie_prefix_search_node_update;
template <class, class, class, class>
struct trie_order_statistics_node_update;
template <class Key, class Mapped, class Access = void, class Tag = pat_trie_tag,
          template <class, class, class, class> class Update = null_node_update>
class trie;

}  // namespace __gnu_pbds

#endif
