-- A flood fill, many times over, of a walled grid that is a table of rows.
-- Tables start at 1 and variables are local, since Lua is quickest so.
local wall, seen, queue_x, queue_y = {}, {}, {}, {}
local pass, last, total = 1, 1, 0

---@param x integer
---@param y integer
local function visit(x, y)
  if not wall[y][x] and seen[y][x] ~= pass then
    seen[y][x] = pass
    queue_x[last] = x
    queue_y[last] = y
    last = last + 1
  end
end

for row = 0, 99 do
  wall[row + 1], seen[row + 1] = {}, {}
  for column = 0, 99 do
    wall[row + 1][column + 1] = row % 99 == 0 or column % 99 == 0
      or (column * column + 3 * row) % 7 == 0
    seen[row + 1][column + 1] = 0
  end
end

while pass <= 150 do
  local first = 1
  last = 1
  visit(51, 51)
  while first < last do
    local column, row = queue_x[first], queue_y[first]
    first = first + 1
    visit(column + 1, row)
    visit(column - 1, row)
    visit(column, row + 1)
    visit(column, row - 1)
  end
  total = total + last - 1
  pass = pass + 1
end
print(total)
