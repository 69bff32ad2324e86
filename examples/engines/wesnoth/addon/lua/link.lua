-- Talks to the driver. A message is a line on standard output, and an answer is read from a FIFO.
local link = {}

-- Text, numbers, booleans, lists and records as JSON. An empty table is a list.
function link.json(value)
  if type(value) == "string" then
    local escape = function(letter) return ("\\u%04x"):format(letter:byte()) end
    return '"' .. value:gsub('[%c"\\]', escape) .. '"'
  elseif type(value) ~= "table" then
    return tostring(value)
  end
  local parts = {}
  if value[1] ~= nil or next(value) == nil then
    for index, element in ipairs(value) do parts[index] = link.json(element) end
    return "[" .. table.concat(parts, ",") .. "]"
  end
  for key, element in pairs(value) do
    parts[#parts + 1] = '"' .. key .. '":' .. link.json(element)
  end
  return "{" .. table.concat(parts, ",") .. "}"
end

function link.tell(topic, value)
  std_print("wits " .. topic .. " " .. link.json(value))
end

function link.ask(topic, value)
  link.tell(topic, value)
  return wesnoth.dofile("~add-ons/wits/answer.lua")
end

-- Wesnoth would log an error in a script and play on, so the driver is told of it. The end of a
-- game also unwinds a script, but calls no handler.
function link.guarded(work)
  return function(...)
    xpcall(work, function(problem) link.ask("error", tostring(problem)) end, ...)
  end
end

return link
