# The cases that kfake fails, by how it first differs from Kafka in each. The classification is model-labelled.
"Closes the connection at a too new ApiVersions, where Kafka answers with error 35":
  - older-versions/refuses-in-the-oldest-layout
  - unsupported-version/refuses-version-6
  - unsupported-version/reads-both-bytes
"Lacks versions that Kafka has, of Produce, ListOffsets and OffsetForLeaderEpoch":
  - delete-records/never-moves-back
  - delete-records/tells-where-an-epoch-ends
  - list-offsets/lists-at-every-version
  - list-offsets/knows-the-other-landmarks
  - list-offsets/is-advertised
  - older-versions/lists-apis-at-every-version
"Panics at an unknown API, or keeps a connection that Kafka closes":
  - bad-requests/closes-on-an-unknown-api
  - bad-requests/closes-on-a-bad-size
  - produce-acks/closes-when-acks-0-fails
  - produce-acks/closes-for-a-later-topic
"Sends null for ShareFetch's Records, which Kafka's schema forbids":
  - share-acknowledge/inside-a-fetch
  - share-acquire/acquires-records
  - share-acquire/loses-nothing
  - share-session/counts-epochs
  - share-session/one-session-a-member
  - share-session/closes
  - share-session/remembers-partitions
  - share-session/refuses-bad-requests
  - share-v2/renews-in-a-fetch
  - share-acknowledge/acknowledges-and-forgets
  - share-acquire/limits-the-whole-reply
  - share-acquire/serves-beside-an-error
  - share-session/forgets-partitions
"Does not validate a batch as Kafka does, or correct its timestamps":
  - batch-validation/checks-the-header
  - batch-validation/counts-the-records
  - batch-validation/takes-one-whole-batch
  - batch-validation/bounds-the-timestamps
  - batch-validation/corrects-the-max-timestamp
  - batch-validation/stamps-the-append-time
  - batch-validation/wants-keys-for-compaction
  - compression/counts-inside
  - compression/checks-timestamps-inside
  - compression/refuses-what-does-not-inflate
  - compression/keeps-zstd-from-old-versions
  - idempotence/lets-a-stranger-start-anywhere
  - segments/refuses-a-batch-over-a-segment
  - batch-validation/tells-an-empty-key-from-none
  - batch-validation/goes-by-the-append-time
  - compression/stamps-a-compressed-batch
  - segments/keeps-producers-over-a-roll
"Ignores or refuses a group's own config":
  - consumer-protocol/silent-member
  - consumer-protocol/paces-each-group
  - share-acknowledge/counts-each-record
  - share-acquire/starts-at-an-age
  - share-lock-expiry/delivers-again
  - share-lock-expiry/archives-at-the-limit
  - share-lock-expiry/holds-until-then
  - share-v2/renews-a-lock
  - share-v2/refuses-renewals
  - share-acquire/starts-inside-a-batch
  - share-lock-expiry/one-deadline-a-delivery
  - share-acknowledge/releases-in-a-full-window
"Acquires other records than Kafka under the same limits, or waits otherwise for them":
  - share-acknowledge/moves-the-window
  - share-acquire/one-member-at-a-time
  - share-acquire/splits-at-batch-size
  - share-acquire/keeps-to-max-bytes
  - share-acquire/caps-records-in-flight
  - share-acquire/waits-for-records
  - share-v2/limits-redelivery
  - share-acquire/starts-at-the-end
  - share-acquire/meets-limits-exactly
"Describes configs otherwise, such as synonyms unasked, no value from the broker, or none in CreateTopics":
  - configs/describes-at-every-version
  - configs/describes-all-keys
  - configs/sets-and-deletes
  - configs/appends-and-subtracts
  - configs/replaces-all
  - configs/dies-with-its-topic
  - delete-topics/frees-the-name
  - batch-validation/follows-a-changed-limit
  - configs/lists-what-has-configs
  - delete-topics/never-gives-an-id-again
"Leaves a topic out of a full fetch, or keeps a fetch session by other rules":
  - fetch-limits/shares-the-request-limit
  - session-incremental/closes-when-empty
  - session-incremental/takes-turns
  - session-open/keeps-to-names-or-ids
  - session-incremental/tells-a-new-watermark
  - session-incremental/keeps-its-place-in-line
"Gives a repeated batch no LogStartOffset":
  - idempotence/drops-a-repeat
  - idempotence/remembers-five-batches
  - idempotence/forgets-the-old-epoch
  - idempotence/remembers-every-producer
"Runs classic groups otherwise: JoinGroup v0, timeouts, and members that leave, return or are late":
  - classic-groups/older-versions
  - static-members/leader-restarts
  - static-members/old-process-is-fenced
  - static-members/late-member-keeps-its-place
  - static-members/removed-by-instance-id
  - classic-groups/leaving-during-a-rebalance
  - classic-groups/empty-again
  - member-expiry/longest-rebalance-timeout
  - member-expiry/follower-that-does-not-sync
  - static-members/back-with-other-wishes
"Assigns unevenly or a dropped topic, sends no empty assignment, or changes one within an epoch":
  - consumer-protocol/follows-topics
  - consumer-protocol/commits-by-epoch
  - consumer-protocol/uniform-over-topics
  - consumer-protocol/gives-up-all-or-nothing
  - consumer-protocol/leaves-a-topic-to-others
  - consumer-protocol/forgives-one-epoch-only
  - consumer-protocol/heartbeats-keep-a-member
  - consumer-protocol/heartbeats-do-not-excuse-clinging
  - describe-groups/member-that-waits
"Describes topics or groups otherwise, or answers a repeated name twice":
  - delete-groups/a-result-for-each
  - describe-groups/every-version-and-type
  - describe-groups/consumer-group
  - describe-groups/members-at-different-epochs
  - describe-groups/member-with-a-regex
  - describe-groups/lists-and-filters
  - list-offsets/fails-one-partition-alone
  - metadata/tells-null-from-empty
  - share-admin/describes-offsets
  - describe-groups/assignor-of-the-majority
  - share-admin/describes-what-was-told
  - share-admin/outlasts-its-members
"Gives other authorized operations for a group and for the cluster":
  - describe-groups/tells-what-is-allowed
  - metadata/tells-what-is-allowed
  - share-admin/tells-what-is-allowed
"Accepts what Kafka refuses, or refuses it with another code":
  - add-partitions/refuses-and-changes-nothing
  - classic-groups/refuses-bad-joins
  - classic-groups/fences-strangers
  - configs/replaces-only-when-it-may
  - configs/configures-a-group
  - configs/refuses-and-changes-nothing
  - consumer-protocol/fences-by-epoch
  - consumer-protocol/refuses-bad-joins
  - delete-groups/takes-the-offsets-too
  - delete-groups/consumer-group
  - delete-groups/one-namespace
  - delete-records/fails-one-partition-alone
  - delete-topics/refuses-what-is-ambiguous
  - idempotence/refuses-half-an-identity
  - metadata/fails-one-topic-alone
  - metadata/describes-the-cluster
  - rebootstrap-identity/meant-another-node
  - share-admin/describes-a-group
  - share-admin/deletes-offsets
  - share-admin/refuses-changes
  - add-partitions/counts-the-assignments
  - configs/appends-to-the-default
  - configs/keeps-to-the-range
  - consumer-protocol/drops-a-regex
  - member-expiry/other-signs-of-life
