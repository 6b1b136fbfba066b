-- Sends requests that each follow from an earlier reply: its next commitment, or the next combatant's turn.
-- Each entry of the file is a name, a line break and a request. A name that starts with ! is sent at first.
-- A reply's `label`, and its `turn` if it has one, name the next request. An ask is followed by its answer.
dofile(debug.getinfo(1).source:match("@(.*/)") .. "requests.lua")

local named, ready, first, last = {}, {}, 1, 0

local function queue(text)
  last = last + 1
  ready[last] = text
end

function init(args)
  for entry in io.open(args[1], "rb"):read("*a"):gmatch("%Z+") do
    local mark, name, text = entry:match("^(!?)([^\n]*)\n(.*)$")
    named[name] = text
    if mark == "!" then queue(text) end
  end
end

function request()
  -- Only refusals, which are counted, can leave nothing to send.
  if first > last then return wrk.format("GET", "/healthz") end
  local text = ready[first]
  ready[first], first = nil, first + 1
  return text
end

function response(status, _, body)
  local label = status == 200 and body:match('"label":"(%d+)"')
  if not label then return end
  local answer = label .. " answer"
  if named[answer] and body:find('"operation":"trail.ask"', 1, true) then
    local proof = body:match('"proof":(%b{})')
    -- The index is padded, so that the length stays the same.
    local ask = string.format('"ask": %9d, "ask_hash": "%s', proof:match('"index":(%d+)'), proof:match('"hash":"(%x+)'))
    return queue((named[answer]:gsub('"ask": %d+, "ask_hash": "%x+', ask)))
  end
  local turn = body:match('"turn":"([^"]+)"')
  local commitment = '"commitment": "' .. body:match('"roller_commitment":"(%x+)"')
  if named[answer] then named[answer] = named[answer]:gsub('"commitment": "%x+', commitment) end
  queue((named[turn and label .. " " .. turn or label]:gsub('"commitment": "%x+', commitment)))
end
