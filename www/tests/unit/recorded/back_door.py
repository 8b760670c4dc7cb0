names = globals()
x, data = 0, bytearray(2)
view = memoryview(data)
exec("def bump():\n  global x\n  x += 10")
for i in range(3):
    names["x"] = view[0] = i
    # ? x data
    bump()
    # ? x
