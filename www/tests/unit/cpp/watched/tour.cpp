// Each SEE prints a variable as the program finds it. The recording must show the same at that step.
#include <bits/stdc++.h>
using namespace std;
template <class T> void see(const char *name, const T &value);
#define SEE(x) see(#x, x)
#define FOR(i, n) for (int i = 0; i < (n); i++)

struct Piece {
  int square;
  bool isOut;
  void move(int by) { square += by; SEE(by); }
};
struct Board {
  Piece pieces[2];
  vector<int> log;
  Board() : pieces{{1, false}, {2, true}}, log(2, 7) {}
  int play(int who) { pieces[who].move(3); log.push_back(who); return log.size(); }
};
enum Phase { NIGHT, DAY = -2 };

int grid[2][3], cube[2][2][2], huge[20000][2], 점수;
long wide = 1L << 40;
vector<vector<int>> rows;
map<pair<char, short>, long long> counts;

void scalars() {
  bool flag = true; char letter = 'q'; short small = -3; unsigned big = 4000000000u;
  long long least = LLONG_MIN; unsigned long long most = ULLONG_MAX; double half = 0.5; float tenth = 0.1f;
  long double third = 2.25; int low = INT_MIN; Phase phase = DAY;
  SEE(flag); SEE(letter); SEE(small); SEE(big); SEE(least); SEE(most); SEE(half); SEE(tenth); SEE(third); SEE(low);
  SEE(phase);
  /* 한글 주석 */ wide *= 3; 점수 = 5; SEE(wide); SEE(점수);
  int &alias = low, *pointer = &low;
  alias = 4; SEE(low); *pointer += 1; SEE(low); SEE(alias);
  { int low = 9; SEE(low); }
  SEE(low);
}

void input() {
  int n, m, row[3]; string word; char text[4];
  cin >> n >> word; scanf("%d %s", &m, text);
  FOR(i, 3) cin >> row[i];
  int table[n][m];
  FOR(i, n) FOR(j, m) table[i][j] = i * m + j;
  SEE(n); SEE(m); SEE(word); SEE(row); SEE(text);
  printf("table=[[%d, %d], [%d, %d]]\n", table[0][0], table[0][1], table[1][0], table[1][1]);
}

void bump(int cells[], int (*table)[3], vector<int> &list, vector<int> copy) {
  cells[1]++; table[1][2] = 8; list.push_back(6); copy[0] = -1;
  SEE(grid); SEE(list); SEE(copy);
}

void arrays() {
  int a[4] = {3, 1, 2}, b[4];
  vector<int> v{5, 4};
  bump(a, grid, v, v); SEE(a); SEE(v);
  memcpy(b, a, sizeof a); sort(b, b + 4); SEE(b);
  memset(cube, -1, sizeof cube); fill(&cube[0][1][0], &cube[1][1][0], 2); SEE(cube);
  swap(a, b); swap(grid[0], grid[1]); reverse(a, a + 4); SEE(a); SEE(b); SEE(grid);
  for (int &x : a) { x *= 2; SEE(x); SEE(a); }
  array<int, 3> fixed{3, 1, 2}; next_permutation(fixed.begin(), fixed.end()); SEE(fixed);
}

vector<int> squares(int n) {
  vector<int> made;
  FOR(i, n) made.push_back(i * i);
  SEE(made);
  return made;
}

void vectors() {
  vector<int> v = squares(5), w(2);
  SEE(v); v[1] = 40; SEE(v);
  replace_if(v.begin(), v.end(), [&](int a) { SEE(a); SEE(v); return a > 8; }, 7); SEE(v);
  v.erase(v.begin() + 1); v.insert(v.begin(), 3, 9); SEE(v);
  sort(v.begin(), v.end()); SEE(v);
  v.swap(w); v[0] = 1; w[0] = 2; SEE(v); SEE(w);
  w = v; v.clear(); SEE(v); SEE(w);
  FOR(i, 5) { rows.emplace_back(i, i); SEE(rows); }
  for (auto &row : rows) { row.push_back(1); SEE(row); }
  rows.erase(rows.begin()); rows[0][0] = 77; swap(rows[1], rows[2]); rows[1][0] = 66; SEE(rows);
  vector<bool> marks(35); marks[33] = true; SEE(marks); marks.pop_back(); SEE(marks);
  bitset<5> bits; bits[1] = 1; SEE(bits);
  string s = "ab"; s[0] = 'x'; SEE(s); s += " and a good deal more"; s[20] = '!'; SEE(s);
  sort(s.begin(), s.end()); SEE(s); s = to_string(12); SEE(s);
}

void structs() {
  Piece p{1, false}, q = p;
  q.move(2); SEE(p); SEE(q); p = q; SEE(p);
  Board board, saved = board;
  board.play(1); SEE(board); board = saved; SEE(board);
  pair<char, long long> two{'a', 2}; tuple<int, string, double> three{1, "b", 2.5};
  auto [first, second] = two; auto &[square, isOut] = p;
  second++; square = 11; get<1>(three) += "c"; SEE(two); SEE(three); SEE(second); SEE(square); SEE(p);
  vector<Piece> all(2, p); all[0].move(1); SEE(all);
}

void containers() {
  deque<int> d; FOR(i, 1030) { d.push_back(i); if (i > 2) d.pop_front(); } d[1] = 0; SEE(d);
  queue<int> line; line.push(1); line.push(3); line.pop(); line.front() = 5; SEE(line);
  stack<int> pile; pile.push(1); pile.push(2); pile.pop(); SEE(pile);
  list<long long> chain{3, 1}; chain.push_front(9); SEE(chain); chain.reverse(); SEE(chain);
  set<char> letters; FOR(i, 9) letters.insert('a' + i); letters.erase('d'); SEE(letters);
  counts[{1, 2}] = 3; counts[{4, 5}]++; SEE(counts);
  for (auto &entry : counts) { entry.second *= 2; SEE(entry); SEE(counts); }
  for (auto &[key, count] : counts) { count++; SEE(count); SEE(counts); }
  counts.begin()->second = 0; SEE(counts);
  unordered_map<int, double> hashed; hashed[4] = 1.5; SEE(hashed);
}

void pointers() {
  Piece *one = new Piece{4, true}, *many = new Piece[2]();
  one->move(1); many[1].square = 6;
  printf("one={square: %d, isOut: true}\n", one->square);
  printf("many=[{square: 0, isOut: false}, {square: %d, isOut: false}]\n", many[1].square);
  int &far = huge[9000][1], (&row)[2] = huge[9000];
  row[1] = 3; SEE(far); huge[9000][0] = 2; far++; SEE(row);
}

void deepen(int depth, int &best) {
  int mine = 0;
  if (depth < 2) deepen(depth + 1, mine);
  best = mine + 1; SEE(mine); SEE(best);
}

void lambdas() {
  int total = 0, copied = 1;
  auto add = [&total, copied](int by) mutable { total += by; copied++; SEE(total); SEE(copied); };
  copied = 50; add(2); add(3); SEE(copied);
  function<void(int)> down = [&](int n) { if (n) down(n - 1); total += n; SEE(n); SEE(total); };
  down(2); deepen(0, total); SEE(total);
}

void unset() {
  int a[3]; a[0] = 2; a[1] = 1; sort(a, a + 2); printf("a=[%d, %d, <unset>]\n", a[0], a[1]);
  bool flags[2]; cin >> flags[0]; puts("flags=[true, <unset>]");
  char line[4]; cin.getline(line, 4); puts("line=[' ', 'z', 0, <unset>]");
  int *blank = new int[2], *zeros = new int[2](); puts("blank=[<unset>, <unset>]\nzeros=[0, 0]");
  int best; best = max(best, a[0]);
}

int main() {
  ios::sync_with_stdio(false);
  scalars(); input(); arrays(); vectors(); structs(); containers(); pointers(); lambdas(); unset();
}

// To the recorder, what follows is a library.
#line 1 "see.h"
template <class T> auto show(const T &value) -> decltype(void(cout << +value), enable_if_t<is_arithmetic_v<T>>()) { cout << value; }
void show(bool value) { cout << (value ? "true" : "false"); }
void show(char value) { value >= ' ' ? cout << '\'' << value << '\'' : cout << +value; }
void show(Phase value) { cout << (value == DAY ? "DAY" : "NIGHT"); }
void show(const string &value) { cout << '"' << value << '"'; }
void show(const Piece &it) { cout << "{square: " << it.square << ", isOut: "; show(it.isOut); cout << "}"; }
void show(const bitset<5> &it) { FOR(i, 5) cout << (i ? ", " : "[") << it[i]; cout << "]"; }
template <class A, class B> void show(const pair<A, B> &it) { cout << "{first: "; show(it.first); cout << ", second: "; show(it.second); cout << "}"; }
void show(const tuple<int, string, double> &it) { cout << "{0: " << get<0>(it) << ", 1: " << '"' << get<1>(it) << "\", 2: " << get<2>(it) << "}"; }
template <class T, class F> void each(const T &all, const char *ends, F one) {
  cout << ends[0];
  int count = 0;
  for (const auto &part : all) { cout << (count++ ? ", " : ""); one(part); }
  cout << ends[1];
}
template <class T> auto show(const T &all) -> decltype(void(begin(all))) { each(all, "[]", [](auto &part) { show(part); }); }
void show(const vector<bool> &all) { each(all, "[]", [](bool part) { show(part); }); }
void show(const set<char> &all) { each(all, "{}", [](char part) { show(part); }); }
template <class K, class V> void show(const map<K, V> &all) {
  each(all, "{}", [](auto &it) { printf("{%d, %d}: %lld", it.first.first, it.first.second, it.second); });
}
void show(const unordered_map<int, double> &all) { each(all, "{}", [](auto &it) { cout << it.first << ": " << it.second; }); }
void show(queue<int> all) { deque<int> v; for (; !all.empty(); all.pop()) v.push_back(all.front()); show(v); }
void show(stack<int> all) { vector<int> v; for (; !all.empty(); all.pop()) v.insert(v.begin(), 1, all.top()); show(v); }
void show(const Board &it) { cout << "{pieces: "; show(it.pieces); cout << ", log: "; show(it.log); cout << "}"; }
template <class T> void see(const char *name, const T &value) { cout << name << "="; show(value); cout << "\n"; }
