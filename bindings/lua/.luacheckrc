std = "luajit+love"
max_line_length = 120
files["spec"] = {std = "+busted"}
files["spec_love"] = {std = "+busted"}
