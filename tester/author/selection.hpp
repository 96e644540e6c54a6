// Chooses the captured requests that a case can send, and the order in which it sends them.
#pragma once

#include <array>

#include "tester/author/captured.hpp"

namespace tester {

// COORDINATOR_LOAD_IN_PROGRESS, COORDINATOR_NOT_AVAILABLE and NOT_COORDINATOR.
inline constexpr std::array unready_coordinator_errors{14, 15, 16};

// How often each request was left out, by the reason and then by "Fetch v11".
using LeftOut = std::map<std::string, std::map<std::string, std::size_t>>;

// Takes out what a case cannot express, and folds each run of like polls or heartbeats into its first.
LeftOut select_exchanges(std::vector<CapturedExchange>& exchanges);

// The groups that the request names, and the member on whose behalf it is sent; empty if there is none.
std::vector<std::string> groups_of(const CapturedExchange& exchange);
std::string member_of(const CapturedExchange& exchange);

// True if a group's first generation has several members, which only a broker's initial delay brings about.
bool members_start_together(const std::vector<CapturedExchange>& exchanges);

// A ShareFetch whose reply hands out records.
bool acquires_records(const CapturedExchange& exchange);

// A Produce with acks=0.
bool expects_no_reply(const CapturedExchange& exchange);

// True if the path finds a value in the body that meets the condition, as docs/cases.md describes those.
bool has_any(const Json& body, const std::string& path, const Json& condition);

}  // namespace tester
