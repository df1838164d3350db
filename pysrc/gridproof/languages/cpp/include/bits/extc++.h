// GCC's header for the standard library and its own extensions.
#include <bits/stdc++.h>

#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/priority_queue.hpp>
#include <ext/rope>
#include <tr1/unordered_map>
