#!lua flags=allow-oom
-- Add a worker's counts, unless their number shows that they have been here before.
local usage, last_sent = unpack(KEYS)

if redis.call('GET', last_sent) == ARGV[1] then return end
redis.call('SET', last_sent, ARGV[1], 'EX', 86400)
for i = 2, #ARGV, 2 do redis.call('HINCRBY', usage, ARGV[i], ARGV[i + 1]) end
