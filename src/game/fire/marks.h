/* How a vectorised loop over a block says which lanes need a closer look: it sets bit g of marks[i] for lane i of group
 * g, which needs no instruction that gathers a vector's signs. */
#pragma once

#include "game/fire/motion.h"

INLINED uint32_t markedGroups(const uint32_t *marks)
{
	uint32_t groups = 0;
#pragma GCC unroll 1
	for (int i = 0; i < GROUP_LANES; i++) {
		groups |= marks[i];
	}
	return groups;
}

INLINED uint32_t markedLanes(const uint32_t *marks, int group)
{
	uint32_t lanes = 0;
#pragma GCC unroll 1
	for (uint32_t i = 0; i < GROUP_LANES; i++) {
		lanes |= (marks[i] >> group & 1) << i;
	}
	return lanes;
}
