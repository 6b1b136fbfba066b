#!lua
-- Add a token, perhaps in place of the owner's. After the trail's keys may come an idempotency key.
-- Returns 'missing', 'full', or the claim of the call that made the token.
local state, _, tokens, marks = unpack(KEYS)
local plan, once = cmsgpack.unpack(ARGV[1]), KEYS[TRAIL_KEYS + 1]

local owner = redis.call('HGET', state, 'owner')
if not owner then return 'missing' end
local earlier = once and redis.call('GET', once)
if earlier then
  redis.call('SET', once, earlier, 'KEEPTTL') -- A write, for WAIT to wait on.
  return earlier
end
local others = redis.call('HLEN', tokens) - redis.call('HEXISTS', tokens, plan.id)
if not plan.replaces_owner and others >= plan.most then return 'full' end

redis.call('HSET', tokens, plan.id, plan.grant)
set_fields(marks, plan.marks)
if plan.replaces_owner and owner ~= plan.id then
  redis.call('HDEL', tokens, owner)
  redis.call('HSET', state, 'owner', plan.id)
end
if once then redis.call('SET', once, plan.claim, 'EX', plan.claim_seconds) end
return plan.claim
