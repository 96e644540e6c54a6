#include "tester/course/step.hpp"

namespace tester {

Action Step::action() const {
  return std::visit([](const auto& each) { return each.action; }, kind);
}

const VersionedApi* Step::api() const {
  const VersionedApi* named = nullptr;
  if (const auto* send = as<SendStep>()) named = &send->api;
  if (const auto* await = as<AwaitStep>()) named = &await->api;
  return named != nullptr && named->request != nullptr ? named : nullptr;
}

const Delivery* Step::delivery() const {
  if (const auto* send = as<SendStep>()) return &send->delivery;
  if (const auto* raw = as<RawStep>()) return &raw->delivery;
  return nullptr;
}

const FileSelection* Step::files() const {
  if (const auto* damage = as<DamageStep>()) return &damage->files;
  if (const auto* disk = as<DiskStep>()) return &disk->files;
  return nullptr;
}

const ReplyOptions& Step::reply() const {
  if (const auto* send = as<SendStep>()) return send->reply;
  if (const auto* raw = as<RawStep>()) return raw->reply;
  if (const auto* await = as<AwaitStep>()) return await->reply;
  static const ReplyOptions defaults{};
  return defaults;
}

std::string Step::connection() const {
  if (const auto* connect = as<ConnectStep>()) return connect->connection;
  if (const auto* disconnect = as<DisconnectStep>()) return disconnect->connection;
  if (const auto* reset = as<ResetStep>()) return reset->connection;
  if (const auto* await = as<AwaitStep>()) return await->connection;
  return delivery() != nullptr ? delivery()->connection : main_connection;
}

}  // namespace tester
