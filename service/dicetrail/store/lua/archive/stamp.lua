#!lua flags=allow-oom
-- Raise this master's stamp and return it, or return nothing if it is below the archive's.
-- It follows the clock, so that two copies of one Redis do not come to the same stamp.
local least, now = tonumber(ARGV[1]), tonumber(ARGV[2])

local stamp = tonumber(redis.call('HGET', KEYS[1], 'stamp') or 0)
if stamp < least then return false end
stamp = math.max(stamp + 1, now)
redis.call('HSET', KEYS[1], 'stamp', digits(stamp))
return stamp
