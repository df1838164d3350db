// The names with which a program picks a container. Here one kind of each serves for all tags.
#ifndef GRIDPROOF_PB_DS_TAGS_HPP
#define GRIDPROOF_PB_DS_TAGS_HPP

#include <stdexcept>

namespace __gnu_pbds {

struct null_type {};

struct rb_tree_tag {};
struct splay_tree_tag {};
struct ov_tree_tag {};
struct pat_trie_tag {};

struct pairing_heap_tag {};
struct binary_heap_tag {};
struct binomial_heap_tag {};
struct rc_binomial_heap_tag {};
struct thin_heap_tag {};

struct join_error : std::logic_error {
    join_error() : std::logic_error("the keys of the two trees overlap") {}
};

}  // namespace __gnu_pbds

#endif
