#include <iostream>
#include <fstream>
#include <vector>
#include <stdexcept>
#include <random>
using namespace std;
struct T { int x, y, t; };
class Board { public:
    vector<T> cover(int k, int x, int y) {
        vector<T> r; if (!k) return r;
        int h = 1 << (k - 1), a = x / h, b = y / h;
        for (T t : cover(k - 1, x % h, y % h)) r.push_back({t.x + a * h, t.y + b * h, t.t});
        vector<T> c = cover(k - 1, 0, 0);
        for (int q = 0; q < 4; q++) { int u = q & 1, v = q / 2; if (u == a && v == b) continue;
            for (size_t i = 0; i < c.size(); i++) r.push_back({u ? h + c[i].x : h - 1 - c[i].x, v ? h + c[i].y : h - 1 - c[i].y, ((c[i].t - 1) ^ !u ^ 2 * !v) + 1}); }
        r.push_back({h - a, h - b, 2 - a + 2 * b});
        return r;
    }
};
int write(int k, int x, int y) {
    ifstream in("preamble.ps"); ofstream out("chess.ps");
    out << in.rdbuf() << (1 << k) << " D\n";
    for (auto &t : Board().cover(k, x, y)) out << t.x << ' ' << t.y << " L" << t.t << endl;
    out << x << ' ' << y << " H\nshowpage\n";
}
int main() { int k, x, y; cin >> k >> x >> y; write(k, x, y); }
