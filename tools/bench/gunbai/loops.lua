-- Arithmetic in two nested loops.
local sum = 0
for i = 0, 2999 do
  for j = 0, 2999 do
    sum = (sum + i * j + (j & 7)) % 1000003
  end
end
print(sum)
