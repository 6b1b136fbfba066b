#!lua
-- Store a stand-alone record unless its idempotency key is taken. Returns what the key then holds.
-- Given a bucket too, it returns nothing if the key may be in the archive.
local record, key, bucket = unpack(KEYS)
local value, claim, retention, key_seconds = unpack(ARGV)

local earlier = redis.call('GET', key)
if earlier then
  -- WAIT covers only a connection's own writes, and the first attempt may not have reached a replica.
  redis.call('SET', key, earlier, 'KEEPTTL')
  return earlier
end
if may_have_moved(bucket, key) then return false end
redis.call('SET', record, value)
if retention ~= '0' then redis.call('EXPIRE', record, retention) end
redis.call('SET', key, claim, 'EX', key_seconds)
return claim
