#!lua flags=allow-oom
-- Set a key if it still holds what the caller read; an empty text stands for nothing. Returns what it then holds.
local read, value = unpack(ARGV)

local held = redis.call('GET', KEYS[1]) or ''
if held == read then held = value end
-- Written either way, so that a second attempt waits for the replicas too.
if held ~= '' then redis.call('SET', KEYS[1], held) end
return held
