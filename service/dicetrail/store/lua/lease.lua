#!lua
-- The first half of an append: take the trail's lease, and return what the waiting calls are decided from.
-- Only its holder draws dice, so writers do not race and a slow one does not starve.
-- After the trail's keys come idempotency keys, and perhaps their buckets.
-- The plan lists the tokens, marks and kept values to fetch.
local state_key, _, tokens, marks, _, game = unpack(KEYS)
local plan = cmsgpack.unpack(ARGV[1])
local worker = plan.worker
-- Longer than any call takes, and the longest that a killed worker holds up its trail.
local LEASE_MS = 3000
-- One other worker may be next in line for this long, so that the holder cannot keep the lease for itself.
local PROMISE_MS = 50

-- A lease need not outlive this server, since the epoch would change. So taking one costs no sync to disk.
redis.set_repl(redis.REPL_NONE)

local state = fields_of(redis.call('HGETALL', state_key))
if not state.lease_until then return cmsgpack.pack({status = 'missing'}) end

local function fetch(key, names)
  local values = #names > 0 and redis.call('HMGET', key, unpack(names)) or {}
  for i = 1, #names do values[i] = values[i] or '' end
  return values
end

local grants = fetch(tokens, plan.tokens)
local busy = {status = 'busy', grants = grants}
if table.concat(grants) == '' then return cmsgpack.pack(busy) end

local now = now_ms()
-- An end that is further ahead than its length was set before the clock was put back.
local function running(ends, length)
  local left = tonumber(ends) - now
  return left > 0 and left <= length
end
local promised = state.next and running(state.next_until, PROMISE_MS)
if (state.lease ~= worker and running(state.lease_until, LEASE_MS)) or (promised and state.next ~= worker) then
  if not promised then redis.call('HSET', state_key, 'next', worker, 'next_until', digits(now + PROMISE_MS)) end
  return cmsgpack.pack(busy)
end
redis.call('HSET', state_key, 'lease', worker, 'lease_until', digits(now + LEASE_MS), 'next_until', '0')

local claims = {}
for i = TRAIL_KEYS + 1, TRAIL_KEYS + plan.claims do
  claims[#claims + 1] = redis.call('GET', KEYS[i]) or may_have_moved(KEYS[i + plan.claims], KEYS[i]) and 'moved' or ''
end
return cmsgpack.pack({status = 'granted', grants = grants, claims = claims, state = state, epoch = epoch(),
  marks = fetch(marks, plan.marks), kept = fetch(game, plan.kept)})
