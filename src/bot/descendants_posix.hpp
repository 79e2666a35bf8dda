#pragma once

#include <sys/types.h>

namespace ghostreef {

// For a guard, and safe after a fork. On Linux no descendant escapes it. Elsewhere one does that
// starts a session of its own.

/// Makes this process the parent of any descendant whose own parent ends.
void adopt_orphans();

void die_with_parent();

/// `program` is a child that leads a session and has not been reaped.
void kill_descendants(pid_t program);

} // namespace ghostreef
