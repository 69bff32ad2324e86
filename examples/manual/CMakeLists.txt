# The headers here are quoted by docs/concepts, and compiled and tested in tests/docs.
wits_add_example(tutorial)
target_link_libraries(example-tutorial PRIVATE wits::trace)
