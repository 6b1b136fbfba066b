#!lua flags=allow-oom
-- Give a trail to another API key, if the trail is still there.
if redis.call('EXISTS', KEYS[1]) == 1 then redis.call('HSET', KEYS[1], 'api_key', ARGV[1]) end
