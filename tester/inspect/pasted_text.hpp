// Undoes what editors, terminals and chats do to pasted text.
#pragma once

#include <string>
#include <vector>

#include "protocol/bytes.hpp"

namespace tester {

// Whether a file that starts so is text: UTF-8, or UTF-16 with a byte order mark.
bool starts_like_text(protocol::ByteView start);

// The lines, whatever ends them, without colours and with every kind of space as a plain one.
std::vector<std::string> pasted_lines(protocol::ByteView text);

}  // namespace tester
