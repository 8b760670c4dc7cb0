import bisect, operator, random
from array import array
from collections import Counter, OrderedDict, defaultdict, deque
from heapq import *
from queue import LifoQueue, PriorityQueue, Queue

a = b = [3, 1, 2]
grid = [[0] * 2] * 2 + [[1.5, None], ("x", True, 2**70, -(2**30))]
b[0], a[-1] = a[-1], b[0]
grid[0][1] += 4
# ? a b grid
a[1:2] = [7, 8, 9]
del b[0], b[::3]
# ? a
a += [4]
a *= 2
grid[2] += [a]
# ? b grid
push = a.append
push(5), a.insert(1, 6), a.pop(0), a.pop(-2), a.pop(), a.remove(8)
# ? a
list(map(b.append, range(3)))
[row.reverse() for row in grid[:3]]
list.append(a, 1), getattr(a, "extend")([2])
# ? grid
a.sort(key=lambda x: -x)
# ? a
random.shuffle(a)
# ? a
random.Random(1).shuffle(a)
# ? a
heapify(a), heappush(a, -1), heappop(a), bisect.insort(a, 3), operator.setitem(a, 0, 11)
# ? a
queue = deque([1], maxlen=3)
for x in range(4):
    queue.append([x]) if x % 2 else queue.appendleft(x)
    # ? queue x
queue.popleft(), queue.rotate(), queue.pop()
queue[0] = "z"
# ? queue
for waiting in (Queue(), LifoQueue(), PriorityQueue()):
    inside = waiting.queue
    waiting.put(2), waiting.put(1), waiting.put(3), waiting.get()
    # ? inside
d, groups, counts, ordered = {1: 2}, defaultdict(list), Counter("aab"), OrderedDict(a=1)
d[True] = 3
d[1, "a"] = d["k"] = [0]
d.setdefault(2.5, []).append(1), groups["new"], groups[1, 2].append(3)
counts["c"] += 1
counts.subtract("a"), ordered.update(b=2)
# ? d groups counts ordered
del d[1.0], counts["zz"], groups["new"]
d.pop("k"), ordered.popitem()
d |= {9: 9}
counts += Counter("c")
# ? d groups counts ordered
s = {1, 2}
s.add((3, 4)), s.add(True), s.discard(2), s.add("x")
# ? s
s -= {"x"}
s.pop()
# ? s
numbers, data = array("i", [1, 2]), bytearray(2)
numbers[0], data[-1] = 5, 255
numbers.append(3)
try:
    a[0], a[99] = "first", "never"
except IndexError:
    # ? a numbers data
    pass
for a[0], (x, *rest) in [(1, (2, 3, 4))]:
    # ? a x rest
    pass
[0 for a[1] in "ab"]
# ? a
for i in range(9000):
    copy = [i, str(i), f"{i}!", (i, [i])]
    if i % 3000 == 0:
        a.append(copy[3])
a[-1][1].append(copy[1])
# ? copy a
