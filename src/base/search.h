/* The bookkeeping of A* over numbered nodes; with no estimates it is Dijkstra's search. The caller owns the memory
 * and the graph: it takes the next node and offers each neighbour, until it has its goal. */
#pragma once

#include <limits.h>

enum { UNREACHED = INT_MAX, NO_NODE = -1 };

typedef struct {
	int cost, from, move; /* `move` is the caller's note of how it got here */
	int rank, place;      /* its cost with the estimate, and where it waits in the heap */
	int heap;             /* the heap shares this array: the node that waits at this place */
} SearchNode;

typedef struct {
	SearchNode *nodes;
	int waiting;
} Search;

Search searchStart(SearchNode *nodes, int count);
/* Keeps the way only if it is the cheapest yet. `from` is NO_NODE for a start. */
void searchOffer(Search *search, int node, int from, int move, int cost, int estimate);
/* NO_NODE when none is left. */
int searchNext(Search *search);
/* How many moves lead from a start to the node. */
int searchDepth(const Search *search, int node);
