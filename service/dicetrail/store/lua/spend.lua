#!lua flags=allow-oom
-- Leaky buckets of work, each inside the next. One holds its debt, as the milliseconds that it takes to
-- drain, and when that was so. Returns the milliseconds until the debts are within `limit`, or 0.
-- With `refusable`, nothing is charged unless that is 0.
local cost, limit, refusable = tonumber(ARGV[1]), tonumber(ARGV[2]), ARGV[3] == '1'
local burst = tonumber(ARGV[4])
-- A bucket with no more debt than this may draw on a reserve of those outside it.
local LIGHT, RESERVE = burst / 4, burst
local OVERDRAFT = burst / 2

-- A debt drains within a minute, so it is not worth a sync to disk with every request.
redis.set_repl(redis.REPL_NONE)

local now = now_ms()
local debts, wait, set_back = {}, 0, false
for i, key in ipairs(KEYS) do
  local debt, at = string.match(redis.call('GET', key) or '0 0', '(%S+) (%S+)')
  local passed = now - tonumber(at)
  set_back = set_back or passed < 0
  debts[i] = math.max(0, tonumber(debt) - math.max(0, passed))
  wait = math.max(wait, debts[i] - limit)
  if debts[i] <= LIGHT then limit = limit + RESERVE end
end

if refusable and wait > 0 then cost = 0 end
if cost > 0 or set_back then
  for i, key in ipairs(KEYS) do
    local most = burst + OVERDRAFT + (i - 1) * RESERVE
    -- What an inner bucket is let off is not passed outward.
    cost = math.max(0, math.min(cost, most - debts[i]))
    -- Work counts once more for each second that an outer bucket is into its reserve. So one who takes
    -- the whole rate does not stay light, and the reserve is left to the others.
    local weight = 1 + math.max(0, math.max(0, unpack(debts, i + 1)) - burst) / 1000
    -- That alone never takes a shared bucket into its own reserve.
    local weighted = math.min(debts[i] + cost * weight, i == 1 and most or burst)
    local debt = math.max(debts[i] + cost, weighted)
    redis.call('SET', key, string.format('%.3f %d', debt, now), 'PX', digits(debt + 1000))
  end
end
return math.ceil(wait)
