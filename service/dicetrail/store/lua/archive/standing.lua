#!lua flags=no-writes
-- This server's epoch, and the last epoch in which it was found to be level with its archive.
return {epoch(), redis.call('HGET', KEYS[1], 'checked')}
