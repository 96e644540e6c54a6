# Five groups on two virtual nodes, each of which meets another fate when it is deleted.
# Both brokerlab's client and Java's are run against this script. "busy" needs no rule: it has a member.
log: requests.jsonl
nodes:
  - {id: 1, listed: false}
  - {id: 2, coordinates: [plain, moved, denied]}
  - {id: 3, coordinates: [loading, busy]}
rules:
  - api: DeleteGroups
    group: loading
    outcomes:
      - error: COORDINATOR_LOAD_IN_PROGRESS
  - api: DeleteGroups
    group: moved
    outcomes:
      - move_to: 3
  - api: DeleteGroups
    group: denied
    outcomes:
      - {error: GROUP_AUTHORIZATION_FAILED, times: forever}
