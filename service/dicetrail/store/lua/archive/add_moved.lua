#!lua flags=allow-oom
-- Add entries to each bucket of moved idempotency keys, and drop those that have expired.
local now, kept_minutes = tonumber(ARGV[1]), tonumber(ARGV[2])
local ENTRY, MINUTES = 6, 2 ^ 16

for i, bucket in ipairs(KEYS) do
  local entries, first = redis.call('GET', bucket) or '', 1
  -- Ages are counted from a later minute, since another instance's clock may be ahead.
  while first < #entries
    and (now + kept_minutes - struct.unpack('>H', entries, first + 4)) % MINUTES > 2 * kept_minutes do
    first = first + ENTRY
  end
  -- Not APPEND, which would set aside as much room again.
  redis.call('SET', bucket, string.sub(entries, first) .. ARGV[i + 2], 'EX', digits(kept_minutes * 60))
end
