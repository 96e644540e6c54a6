# Node 1 is only an address to bootstrap from, so a client that asks it twice has gone back to its bootstrap list.
log: requests.jsonl
nodes:
  - {id: 1, listed: false}
  - {id: 2}
rules:
  - {api: Metadata, node: 2, client_id: sent-back, outcomes: [{error: REBOOTSTRAP_REQUIRED}]}
  - {api: Metadata, node: 2, client_id: strategy-none, outcomes: [{error: REBOOTSTRAP_REQUIRED}]}
