# What each stage is worth. An extension gives each of its stages that much, and a stage's own line wins.
# Stages that are not listed are not run. `brokerlab list` shows the names.
base: 1
framing: 3
topics: 2
produce: 2.5
fetch: 2.5
