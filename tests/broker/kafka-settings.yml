# What the reference broker does with each of Kafka's broker settings. The classes are model-labelled.
# settings_check_test.cpp holds the broker to them, and tests/conformance/kafka-settings.sh checks that none is missing.

# The broker reads these, and so refuses a value that makes no sense.
read: [
  advertised.listeners, listeners, broker.id, node.id, log.dir, log.dirs,
  connections.max.idle.ms, max.connections, socket.request.max.bytes,
  fetch.max.bytes, max.incremental.fetch.session.cache.slots, max.request.partition.size.limit,
  auto.create.topics.enable, default.replication.factor, delete.topic.enable, num.partitions,
  compression.type, max.decompressed.message.bytes, message.max.bytes,
  log.cleanup.policy, log.index.interval.bytes, log.index.size.max.bytes, log.initial.task.delay.ms,
  log.flush.interval.messages, log.flush.interval.ms, log.flush.offset.checkpoint.interval.ms, log.flush.scheduler.interval.ms,
  log.message.timestamp.after.max.ms, log.message.timestamp.before.max.ms, log.message.timestamp.type,
  log.retention.bytes, log.retention.check.interval.ms, log.retention.hours, log.retention.minutes, log.retention.ms,
  log.roll.hours, log.roll.ms, log.segment.bytes,
  producer.id.expiration.check.interval.ms, producer.id.expiration.ms,
  offset.metadata.max.bytes, offsets.retention.check.interval.ms, offsets.retention.minutes, offsets.topic.num.partitions,
  group.initial.rebalance.delay.ms, group.max.session.timeout.ms, group.max.size, group.min.session.timeout.ms,
  group.consumer.assignors, group.consumer.max.size,
  group.consumer.heartbeat.interval.ms, group.consumer.max.heartbeat.interval.ms, group.consumer.min.heartbeat.interval.ms,
  group.consumer.session.timeout.ms, group.consumer.max.session.timeout.ms, group.consumer.min.session.timeout.ms,
  group.consumer.max.assignment.interval.ms, group.consumer.min.assignment.interval.ms,
  group.share.max.share.sessions, group.share.max.size,
  group.share.heartbeat.interval.ms, group.share.max.heartbeat.interval.ms, group.share.min.heartbeat.interval.ms,
  group.share.session.timeout.ms, group.share.max.session.timeout.ms, group.share.min.session.timeout.ms,
  group.share.max.assignment.interval.ms, group.share.min.assignment.interval.ms,
  group.share.delivery.count.limit, group.share.max.delivery.count.limit, group.share.min.delivery.count.limit,
  group.share.record.lock.duration.ms, group.share.max.record.lock.duration.ms, group.share.min.record.lock.duration.ms,
  group.share.partition.max.record.locks, group.share.max.partition.max.record.locks, group.share.min.partition.max.record.locks,
  share.coordinator.snapshot.update.records.per.snapshot, share.coordinator.state.topic.num.partitions]

# It reads these too, but any text will do.
read_as_text: [broker.rack, controller.listener.names, listener.security.protocol.map]

# It has one behaviour for these: a value that describes it, and one that does not.
fixed:
  alter.config.policy.class.name: ["", com.example.Policy]
  authorizer.class.name: ["", org.apache.kafka.metadata.authorizer.StandardAuthorizer]
  client.quota.callback.class: ["", com.example.Quotas]
  config.providers: ["", env]
  controller.quorum.auto.join.enable: ["FALSE", "true"]
  controller.quorum.bootstrap.servers: ["kafka:9093", "a:9093,b:9093"]
  controller.quorum.voters: ["1@kafka:9093", "1@a:9093,2@b:9093,3@c:9093"]
  cordoned.log.dirs: ["", "*"]
  create.topic.policy.class.name: ["", com.example.Policy]
  group.consumer.migration.policy: [disabled, bidirectional]
  group.coordinator.rebalance.protocols: ["classic,consumer,share", classic]
  group.share.assignors: [simple, com.example.Assignor]
  group.share.persister.class.name:
    [org.apache.kafka.server.share.persister.DefaultStatePersister, org.apache.kafka.server.share.persister.NoOpStatePersister]
  log.cleaner.enable: ["true", "false"]
  max.connections.per.ip: ["2147483647", "10"]
  max.connections.per.ip.overrides: ["", "10.0.0.1:0"]
  metadata.log.dir: ["", /elsewhere]
  offsets.topic.replication.factor: ["1", "3"]
  principal.builder.class: [org.apache.kafka.common.security.authenticator.DefaultKafkaPrincipalBuilder, com.example.Builder]
  process.roles: ["controller, broker", controller]
  remote.log.storage.system.enable: ["false", "true"]
  share.coordinator.state.topic.replication.factor: ["1", "3"]

# Every answer is legal whatever these say, for the reason given. A star stands for any text.
no_effect:
  They size threads, buffers and queues, or time Kafka's inner work: [
    background.threads, num.io.threads, num.network.threads, num.recovery.threads.per.data.dir, "queued.max.*",
    "*.purgatory.purge.interval.requests", "socket.*.buffer.bytes", socket.listen.backlog.size, server.max.startup.time.ms,
    "group.coordinator.*threads", "*.coordinator.append.linger.ms", "*.coordinator.cached.buffer.max.bytes",
    "group.*.assignor.offload.enable", group.share.initialize.retry.interval.ms, offsets.commit.timeout.ms,
    offsets.load.buffer.size, share.coordinator.load.buffer.size, share.coordinator.threads, share.coordinator.write.timeout.ms]
  They let Kafka put off what this broker does at once: [
    group.consumer.assignment.interval.ms, group.share.assignment.interval.ms, group.consumer.regex.refresh.interval.ms,
    log.flush.start.offset.checkpoint.interval.ms, log.segment.delete.delay.ms, max.connection.creation.rate]
  They change the layout of files, and no record: [
    "compression.*.level", log.preallocate, "log.roll.jitter.*", "internal.metadata.*", "metadata.log.max.*",
    "metadata.log.segment.*", "metadata.max.*", offsets.topic.compression.codec, offsets.topic.segment.bytes,
    share.coordinator.cold.partition.snapshot.interval.ms, share.coordinator.state.topic.compression.codec,
    share.coordinator.state.topic.prune.interval.ms, share.coordinator.state.topic.segment.bytes]
  They tune a compaction that has not run yet: [
    log.cleaner.backoff.ms, log.cleaner.dedupe.buffer.size, log.cleaner.delete.retention.ms, "log.cleaner.io.*",
    "log.cleaner.max.*", "log.cleaner.min.*", log.cleaner.threads]
  Kafka never asks for more replicas in sync than a partition has: [min.insync.replicas, share.coordinator.state.topic.min.isr]
  They are about other nodes or directories: [
    "alter.log.dirs.*", auto.leader.rebalance.enable, broker.heartbeat.interval.ms, broker.session.timeout.ms,
    controlled.shutdown.enable, controller.quorum.append.linger.ms, "controller.quorum.election.*", "controller.quorum.fetch.*",
    "controller.quorum.re*", controller.socket.timeout.ms, "follower.*", initial.broker.registration.timeout.ms,
    inter.broker.listener.name, "leader.imbalance.*", log.dir.failure.timeout.ms, "num.replica.*", "replica.*", "replication.*",
    request.timeout.ms, security.inter.broker.protocol, "socket.connection.setup.*", "unclean.leader.*"]
  They are about metrics, and windows for measuring quotas: [
    "controller.performance.*", "controller.quota.*", "kafka.metrics.*", metric.reporters, "metrics.*", "quota.*", "telemetry.*"]
  They matter only with a secure listener or an authorizer, which are refused: [
    connection.failed.authentication.delay.ms, connections.max.reauth.ms, "delegation.token.*", early.start.listeners,
    "sasl.*", security.providers, "ssl.*"]
  They matter only with remote storage, which is refused: [
    "log.local.retention.*", "log.remote.*", "remote.fetch.*", "remote.list.*", "remote.log.index.*", "remote.log.manager.*",
    "remote.log.metadata.*", "remote.log.reader.*", "remote.log.storage.manager.*"]
  They are about requests that are refused, or that ApiVersions does not offer: [
    "add.partitions.to.txn.*", "transaction.*", "transactional.*", "errors.deadletterqueue.*",
    group.share.dlq.manager.class.name, "group.streams.*", "unstable.*"]
