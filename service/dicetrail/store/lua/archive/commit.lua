#!lua flags=allow-oom
-- Put one segment in another's place, if the turn still holds. A trail's log lets go of its rows at once.
local state, segments, log = unpack(KEYS)
local turn, old, new, archived, last_proof = unpack(ARGV)

if redis.call('HGET', state, 'turn') ~= turn .. epoch() then return 0 end
if old ~= '' and not redis.call('ZSCORE', segments, old) then return 0 end
redis.call('HDEL', state, 'turn')
if new ~= '' then redis.call('ZADD', segments, 0, new) end
if old ~= '' then redis.call('ZREM', segments, old) end
if archived ~= '' then
  redis.call('HSET', state, 'archived', archived, 'archived_proof', last_proof)
  trim_log(state, log, segments, archived)
end
return 1
