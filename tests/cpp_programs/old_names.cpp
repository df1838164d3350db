// Names that are free with these headers, but not with the whole standard library.
#include <cstdio>
#include <vector>
using namespace std;

int map[3][3], queue[9], y1;
bool visit[3];
struct Link {
    int index;
} link;
int index = 2;
#define AT(i) map[i][i]

int main() {
    vector<int> sizes(4);
    y1 = AT(1) = queue[0] = link.index = sizes.size();
    printf("%d %d %d %d %d\n", y1, map[1][1], visit[0], link.index, index);
}
