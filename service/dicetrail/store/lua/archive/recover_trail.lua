#!lua flags=allow-oom
-- List a trail's segments again. With `changes`, its head, marks, face counts and game are replaced too.
local state, log, _, marks, tally, game, segments = unpack(KEYS)
local plan = cmsgpack.unpack(ARGV[1])

redis.call('DEL', segments)
for _, segment in ipairs(plan.segments) do redis.call('ZADD', segments, 0, segment) end
if plan.changes then
  -- No record says how many tokens a holder has had.
  for _, name in ipairs(redis.call('HKEYS', marks)) do
    if string.sub(name, 1, 7) ~= 'tokens:' then redis.call('HDEL', marks, name) end
  end
  redis.call('DEL', log, tally, game)
  save_changes(plan.changes)
  -- With no epoch, the trail resumes.
  redis.call('HSET', state, 'epoch', '', 'lease_until', '0')
  for _, name in ipairs({'owner', 'api_key'}) do redis.call('HSETNX', state, name, '') end
  retain('0')
end
redis.call('HDEL', state, 'turn')
set_fields(state, plan.state)
trim_log(state, log, segments, plan.state.archived)
