---@meta
-- For the language server, which cannot read the fields of C structs from their declarations.

---@class ffi.cdata*
---@field [string] any
