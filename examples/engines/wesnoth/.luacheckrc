std = "lua54"
max_line_length = 100
globals = { "wesnoth" }
read_globals = { "ai", "mathx", "std_print", "stringx", "wml" }
