#!lua flags=no-writes
-- Whether a change to a catalog can still be committed.
return redis.call('HGET', KEYS[1], 'turn') == ARGV[1] .. epoch()
