-- Put in front of every script.

local function now_ms()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

-- Lua would print a large number as 1e+14.
local function digits(number)
  return string.format('%d', number)
end

-- Changes whenever writes may have been lost: run_id with a restart, master_replid with a failover.
local function epoch()
  local info = redis.call('INFO', 'server', 'replication')
  local function field(name)
    local _, last = string.find(info, '\n' .. name .. ':', 1, true)
    return string.sub(info, last + 1, last + 40)
  end
  return field('run_id') .. field('master_replid')
end

-- A table from a list of names and values, as HGETALL and XRANGE give them.
local function fields_of(list)
  local fields = {}
  for i = 1, #list, 2 do fields[list[i]] = list[i + 1] end
  return fields
end

local function set_fields(key, fields)
  local list = {}
  for name, value in pairs(fields) do
    list[#list + 1], list[#list + 2] = name, value
    -- Lua unpacks at most 8,000 values.
    if #list == 2000 then
      redis.call('HSET', key, unpack(list))
      list = {}
    end
  end
  if #list > 0 then redis.call('HSET', key, unpack(list)) end
end

-- Entry ids count from 0-1, since 0-0 is not allowed.
local function entry_at(log, index)
  local found = redis.call('XRANGE', log, digits(index) .. '-1', digits(index) .. '-1')[1]
  return found and fields_of(found[2])
end

-- From ARGV[first] on, each entry is four values. They are not in the plan, since a body is binary.
local function add_entries(log, index, first)
  for i = first, #ARGV, 4 do
    local id, operation, proof, body = unpack(ARGV, i, i + 3)
    redis.call('XADD', log, digits(index) .. '-1', 'id', id, 'operation', operation, 'proof', proof, 'body', body)
    index = index + 1
  end
end

local function save_changes(changes)
  local marks, tally, game = unpack(KEYS, 4)
  set_fields(marks, changes.marks)
  for face, count in pairs(changes.tally) do redis.call('HINCRBY', tally, face, digits(count)) end
  set_fields(game, changes.kept)
  for _, key in ipairs(changes.dropped) do redis.call('HDEL', game, key) end
end

-- Let go of a trail's entries before an index, now that its segments have them.
local function trim_log(state, log, segments, archived)
  redis.call('XTRIM', log, 'MINID', archived .. '-1')
  -- An empty stream still takes room.
  if redis.call('XLEN', log) == 0 then redis.call('DEL', log) end
  local expires = redis.call('PEXPIRETIME', state)
  if expires > 0 then redis.call('PEXPIREAT', segments, digits(expires)) end
end

-- Whether an idempotency key that Redis lacks may be in the archive. See archive/claims.py.
local function may_have_moved(bucket, key)
  local entries = bucket and redis.call('GET', bucket)
  return entries and string.find(entries, struct.pack('>I4', tonumber(string.sub(key, -8), 16)), 1, true)
end

-- A trail's own keys come first in KEYS, and expire together or not at all.
local TRAIL_KEYS = 7
local function retain(seconds)
  if seconds ~= '0' then
    for i = 1, TRAIL_KEYS do redis.call('EXPIRE', KEYS[i], seconds) end
  elseif redis.call('TTL', KEYS[1]) > 0 then
    for i = 1, TRAIL_KEYS do redis.call('PERSIST', KEYS[i]) end
  end
end
